<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="cells" tilewidth="96" tileheight="96" tilecount="40" columns="8">
 <image source="cells.png" width="768" height="480" />
 <tile id="0">
  <properties>
   <property name="cell" value="start" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="cell" value="plain" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="cell" value="double" />
  </properties>
  <animation>
   <frame tileid="2" duration="2300" />
   <frame tileid="16" duration="110" />
   <frame tileid="17" duration="110" />
   <frame tileid="18" duration="110" />
   <frame tileid="19" duration="110" />
   <frame tileid="20" duration="110" />
   <frame tileid="21" duration="110" />
  </animation>
 </tile>
 <tile id="3">
  <properties>
   <property name="cell" value="solo" />
  </properties>
  <animation>
   <frame tileid="3" duration="2900" />
   <frame tileid="22" duration="120" />
   <frame tileid="23" duration="120" />
   <frame tileid="24" duration="120" />
   <frame tileid="25" duration="120" />
   <frame tileid="26" duration="120" />
   <frame tileid="27" duration="120" />
  </animation>
 </tile>
 <tile id="4">
  <properties>
   <property name="cell" value="double_solo" />
  </properties>
  <animation>
   <frame tileid="4" duration="3400" />
   <frame tileid="28" duration="105" />
   <frame tileid="29" duration="105" />
   <frame tileid="30" duration="105" />
   <frame tileid="31" duration="105" />
   <frame tileid="32" duration="105" />
   <frame tileid="33" duration="105" />
  </animation>
 </tile>
 <tile id="5">
  <properties>
   <property name="cell" value="final" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="cell" value="finish" />
  </properties>
  <animation>
   <frame tileid="6" duration="1700" />
   <frame tileid="34" duration="130" />
   <frame tileid="35" duration="130" />
   <frame tileid="36" duration="130" />
   <frame tileid="37" duration="130" />
   <frame tileid="38" duration="130" />
   <frame tileid="39" duration="130" />
  </animation>
 </tile>
 <tile id="16">
  <properties>
   <property name="cell" value="double" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="cell" value="double" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="cell" value="double" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="cell" value="double" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="cell" value="double" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="cell" value="double" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="cell" value="solo" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="cell" value="solo" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="cell" value="solo" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="cell" value="solo" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="cell" value="solo" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="cell" value="solo" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="cell" value="double_solo" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="cell" value="double_solo" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="cell" value="double_solo" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="cell" value="double_solo" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="cell" value="double_solo" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="cell" value="double_solo" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="cell" value="finish" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="cell" value="finish" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="cell" value="finish" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="cell" value="finish" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="cell" value="finish" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="cell" value="finish" />
  </properties>
 </tile>
</tileset>
