<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="beam" tilewidth="192" tileheight="192" tilecount="28" columns="7">
 <tileoffset x="-48" y="48" />
 <image source="beam.png" width="1344" height="768" />
</tileset>
