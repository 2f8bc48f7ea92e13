<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="sky" tilewidth="96" tileheight="96" tilecount="2" columns="2">
 <image source="sky.png" width="192" height="96" />
</tileset>
