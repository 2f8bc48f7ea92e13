<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="ground" tilewidth="96" tileheight="96" tilecount="40" columns="8">
 <image source="ground.png" width="768" height="480" />
 <wangsets>
  <wangset name="sand" type="corner" tile="-1">
   <wangcolor name="sand" color="#d69e5c" tile="-1" probability="1" />
   <wangtile tileid="7" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="8" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="9" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="10" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="11" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="12" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="13" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="14" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="15" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="16" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="17" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="18" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="19" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="20" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="21" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="jungle" type="corner" tile="-1">
   <wangcolor name="jungle" color="#1f8058" tile="-1" probability="1" />
   <wangtile tileid="22" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="23" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="24" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="25" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="26" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="27" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="28" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="29" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="30" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="31" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="32" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="33" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="34" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="35" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="36" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
