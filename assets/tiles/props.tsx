<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="props" tilewidth="120" tileheight="144" tilecount="46" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="88" height="108" source="props/oak.png"/>
 </tile>
 <tile id="1">
  <image width="64" height="80" source="props/apple_tree.png"/>
 </tile>
 <tile id="2">
  <image width="72" height="92" source="props/autumn_tree.png"/>
 </tile>
 <tile id="3">
  <image width="48" height="96" source="props/pine.png"/>
 </tile>
 <tile id="4">
  <image width="32" height="56" source="props/small_pine.png"/>
 </tile>
 <tile id="5">
  <image width="36" height="20" source="props/bush.png"/>
 </tile>
 <tile id="6">
  <image width="44" height="24" source="props/flowering_bush.png"/>
 </tile>
 <tile id="7">
  <image width="44" height="28" source="props/boulder.png"/>
 </tile>
 <tile id="8">
  <image width="26" height="16" source="props/rock.png"/>
 </tile>
 <tile id="9">
  <image width="24" height="26" source="props/sign_right.png"/>
 </tile>
 <tile id="10">
  <image width="24" height="26" source="props/sign_down.png"/>
 </tile>
 <tile id="11">
  <image width="24" height="26" source="props/sign_up.png"/>
 </tile>
 <tile id="12">
  <image width="24" height="26" source="props/sign_danger.png"/>
 </tile>
 <tile id="13">
  <image width="112" height="144" source="props/windmill_1.png"/>
  <animation>
   <frame tileid="13" duration="140"/>
   <frame tileid="14" duration="140"/>
   <frame tileid="15" duration="140"/>
   <frame tileid="16" duration="140"/>
   <frame tileid="17" duration="140"/>
   <frame tileid="18" duration="140"/>
   <frame tileid="19" duration="140"/>
   <frame tileid="20" duration="140"/>
  </animation>
 </tile>
 <tile id="14">
  <image width="112" height="144" source="props/windmill_2.png"/>
 </tile>
 <tile id="15">
  <image width="112" height="144" source="props/windmill_3.png"/>
 </tile>
 <tile id="16">
  <image width="112" height="144" source="props/windmill_4.png"/>
 </tile>
 <tile id="17">
  <image width="112" height="144" source="props/windmill_5.png"/>
 </tile>
 <tile id="18">
  <image width="112" height="144" source="props/windmill_6.png"/>
 </tile>
 <tile id="19">
  <image width="112" height="144" source="props/windmill_7.png"/>
 </tile>
 <tile id="20">
  <image width="112" height="144" source="props/windmill_8.png"/>
 </tile>
 <tile id="21">
  <image width="120" height="40" source="props/cloud.png"/>
 </tile>
 <tile id="22">
  <image width="32" height="32" source="props/red_mushroom.png"/>
 </tile>
 <tile id="23">
  <image width="48" height="56" source="props/glow_mushroom.png"/>
 </tile>
 <tile id="24">
  <image width="32" height="40" source="props/violet_mushroom.png"/>
 </tile>
 <tile id="25">
  <image width="32" height="56" source="props/stalactite.png"/>
 </tile>
 <tile id="26">
  <image width="32" height="40" source="props/stalagmite.png"/>
 </tile>
 <tile id="27">
  <image width="40" height="24" source="props/cave_rock.png"/>
 </tile>
 <tile id="28">
  <image width="44" height="52" source="props/blue_crystal.png"/>
 </tile>
 <tile id="29">
  <image width="32" height="36" source="props/violet_crystal.png"/>
 </tile>
 <tile id="30">
  <image width="28" height="60" source="props/red_banner.png"/>
 </tile>
 <tile id="31">
  <image width="28" height="60" source="props/blue_banner.png"/>
 </tile>
 <tile id="32">
  <image width="40" height="68" source="props/window.png"/>
 </tile>
 <tile id="33">
  <image width="72" height="72" source="props/clock.png"/>
 </tile>
 <tile id="34">
  <image width="64" height="64" source="props/big_gear_1.png"/>
  <animation>
   <frame tileid="34" duration="120"/>
   <frame tileid="35" duration="120"/>
   <frame tileid="36" duration="120"/>
   <frame tileid="37" duration="120"/>
   <frame tileid="38" duration="120"/>
   <frame tileid="39" duration="120"/>
  </animation>
 </tile>
 <tile id="35">
  <image width="64" height="64" source="props/big_gear_2.png"/>
 </tile>
 <tile id="36">
  <image width="64" height="64" source="props/big_gear_3.png"/>
 </tile>
 <tile id="37">
  <image width="64" height="64" source="props/big_gear_4.png"/>
 </tile>
 <tile id="38">
  <image width="64" height="64" source="props/big_gear_5.png"/>
 </tile>
 <tile id="39">
  <image width="64" height="64" source="props/big_gear_6.png"/>
 </tile>
 <tile id="40">
  <image width="32" height="32" source="props/small_gear_1.png"/>
  <animation>
   <frame tileid="40" duration="80"/>
   <frame tileid="41" duration="80"/>
   <frame tileid="42" duration="80"/>
   <frame tileid="43" duration="80"/>
   <frame tileid="44" duration="80"/>
   <frame tileid="45" duration="80"/>
  </animation>
 </tile>
 <tile id="41">
  <image width="32" height="32" source="props/small_gear_2.png"/>
 </tile>
 <tile id="42">
  <image width="32" height="32" source="props/small_gear_3.png"/>
 </tile>
 <tile id="43">
  <image width="32" height="32" source="props/small_gear_4.png"/>
 </tile>
 <tile id="44">
  <image width="32" height="32" source="props/small_gear_5.png"/>
 </tile>
 <tile id="45">
  <image width="32" height="32" source="props/small_gear_6.png"/>
 </tile>
</tileset>
