<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="night" tilewidth="96" tileheight="96" tilecount="12" columns="12">
 <image source="night.png" width="1152" height="96" />
</tileset>
