<?xml version="1.0" encoding="UTF-8"?>
<tileset name="flags" tilewidth="16" tileheight="24" spacing="2" margin="2">
 <tileoffset x="-2" y="3"/>
 <image source="flags.png" trans="ff00ff"/>
</tileset>
