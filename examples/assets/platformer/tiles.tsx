<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="48" tileheight="48" tilecount="16" columns="8">
 <image source="tiles.png" width="384" height="96"/>
 <tile id="4">
  <properties>
   <property name="platform" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="5" type="spikes"/>
 <tile id="6" type="spring"/>
 <tile id="7" type="flag"/>
 <tile id="8" type="coin">
  <animation>
   <frame tileid="8" duration="420"/>
   <frame tileid="9" duration="90"/>
   <frame tileid="10" duration="90"/>
   <frame tileid="9" duration="90"/>
  </animation>
 </tile>
 <tile id="14" type="slime"/>
 <tile id="15" type="star"/>
</tileset>
