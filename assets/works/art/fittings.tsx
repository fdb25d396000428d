<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="fittings" tilewidth="16" tileheight="16" tilecount="48" columns="12">
 <image source="fittings.png" width="192" height="64"/>
 <tile id="1" type="spikes">
  <objectgroup draworder="index" id="2">
   <object id="1" type="spikes" x="1" y="9" width="14" height="7"/>
  </objectgroup>
 </tile>
 <tile id="18" type="spikes">
  <objectgroup draworder="index" id="2">
   <object id="1" type="spikes" x="1" y="9" width="14" height="7"/>
  </objectgroup>
  <animation>
   <frame tileid="18" duration="120"/>
   <frame tileid="19" duration="120"/>
   <frame tileid="20" duration="120"/>
   <frame tileid="21" duration="120"/>
  </animation>
 </tile>
 <tile id="22">
  <animation>
   <frame tileid="22" duration="120"/>
   <frame tileid="23" duration="120"/>
   <frame tileid="24" duration="120"/>
   <frame tileid="25" duration="120"/>
  </animation>
 </tile>
 <tile id="26">
  <animation>
   <frame tileid="26" duration="120"/>
   <frame tileid="27" duration="120"/>
   <frame tileid="28" duration="120"/>
   <frame tileid="29" duration="120"/>
  </animation>
 </tile>
 <tile id="30">
  <animation>
   <frame tileid="30" duration="120"/>
   <frame tileid="31" duration="120"/>
   <frame tileid="32" duration="120"/>
   <frame tileid="33" duration="120"/>
  </animation>
 </tile>
 <tile id="34">
  <animation>
   <frame tileid="34" duration="120"/>
   <frame tileid="35" duration="120"/>
   <frame tileid="36" duration="120"/>
   <frame tileid="37" duration="120"/>
  </animation>
 </tile>
</tileset>
