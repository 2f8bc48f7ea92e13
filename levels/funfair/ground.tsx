<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="ground" tilewidth="96" tileheight="96" tilecount="8" columns="8">
 <image source="ground.png" width="768" height="96" />
</tileset>
