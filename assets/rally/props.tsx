<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="props" tilewidth="132" tileheight="81" tilecount="25" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="79" height="81" source="props/oak.png"/>
 </tile>
 <tile id="1">
  <image width="59" height="60" source="props/beech.png"/>
 </tile>
 <tile id="2">
  <image width="63" height="65" source="props/maple.png"/>
 </tile>
 <tile id="3">
  <image width="56" height="57" source="props/fir.png"/>
 </tile>
 <tile id="4">
  <image width="28" height="29" source="props/bush.png"/>
 </tile>
 <tile id="5">
  <image width="28" height="25" source="props/boulder.png"/>
 </tile>
 <tile id="6">
  <image width="56" height="57" source="props/red_tent.png"/>
 </tile>
 <tile id="7">
  <image width="56" height="57" source="props/blue_tent.png"/>
 </tile>
 <tile id="8">
  <image width="17" height="12" source="props/hay_bale.png"/>
 </tile>
 <tile id="9">
  <image width="9" height="10" source="props/cone.png"/>
 </tile>
 <tile id="10">
  <image width="57" height="28" source="props/crowd_1.png"/>
  <animation>
   <frame tileid="10" duration="260"/>
   <frame tileid="11" duration="260"/>
  </animation>
 </tile>
 <tile id="11">
  <image width="57" height="28" source="props/crowd_2.png"/>
 </tile>
 <tile id="12">
  <image width="57" height="28" source="props/fans_1.png"/>
  <animation>
   <frame tileid="12" duration="330"/>
   <frame tileid="13" duration="330"/>
  </animation>
 </tile>
 <tile id="13">
  <image width="57" height="28" source="props/fans_2.png"/>
 </tile>
 <tile id="14">
  <image width="132" height="67" source="props/grandstand_1.png"/>
  <animation>
   <frame tileid="14" duration="300"/>
   <frame tileid="15" duration="300"/>
  </animation>
 </tile>
 <tile id="15">
  <image width="132" height="67" source="props/grandstand_2.png"/>
 </tile>
 <tile id="16">
  <image width="34" height="10" source="props/red_barrier.png"/>
 </tile>
 <tile id="17">
  <image width="34" height="10" source="props/white_barrier.png"/>
 </tile>
 <tile id="18">
  <image width="33" height="10" source="props/tyres.png"/>
 </tile>
 <tile id="19">
  <image width="26" height="9" source="props/kerb.png"/>
 </tile>
 <tile id="20">
  <image width="48" height="16" source="props/ruts.png"/>
 </tile>
 <tile id="21">
  <image width="48" height="16" source="props/faint_ruts.png"/>
 </tile>
 <tile id="22">
  <image width="37" height="20" source="props/boat.png"/>
 </tile>
 <tile id="23">
  <image width="10" height="26" source="props/grid_mark.png"/>
 </tile>
 <tile id="24">
  <image width="31" height="18" source="props/parked_car.png"/>
 </tile>
</tileset>
