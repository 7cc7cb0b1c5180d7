<?xml version="1.0" encoding="UTF-8"?>
<tileset name="props" tilewidth="16" tileheight="24" objectalignment="bottom" tilerendersize="grid" fillmode="preserve-aspect-fit">
 <tileoffset x="1" y="-2"/>
 <properties><property name="solid" type="bool" value="true"/></properties>
 <tile id="0" type="rock" x="2" y="2" width="16" height="24">
  <image source="flags.png"/>
  <objectgroup>
   <object x="0" y="6" width="8" height="2" rotation="10"/>
   <object x="1" y="1" width="9" height="5"><ellipse/></object>
   <object x="3" y="3"><polygon points="0,0 8,0 4,2 0,8"/></object>
  </objectgroup>
 </tile>
 <tile id="1">
  <properties><property name="platform" type="bool" value="true"/></properties>
  <image source="flags.png" trans="ff00ff"/>
  <animation>
   <frame tileid="0" duration="100"/>
   <frame tileid="1" duration="300"/>
  </animation>
 </tile>
</tileset>
