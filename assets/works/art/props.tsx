<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="props" tilewidth="272" tileheight="272" tilecount="50" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="80" height="96" source="props/gate.png"/>
 </tile>
 <tile id="1">
  <image width="20" height="72" source="props/street_lamp.png"/>
 </tile>
 <tile id="2">
  <image width="64" height="112" source="props/pendant.png"/>
 </tile>
 <tile id="3">
  <image width="88" height="44" source="props/workbench.png"/>
 </tile>
 <tile id="4">
  <image width="76" height="44" source="props/tool_board.png"/>
 </tile>
 <tile id="5">
  <image width="52" height="40" source="props/blueprint.png"/>
 </tile>
 <tile id="6">
  <image width="60" height="26" source="props/jars.png"/>
 </tile>
 <tile id="7">
  <image width="56" height="56" source="props/porthole.png"/>
 </tile>
 <tile id="8">
  <image width="42" height="46" source="props/barrels.png"/>
 </tile>
 <tile id="9">
  <image width="16" height="30" source="props/hook.png"/>
 </tile>
 <tile id="10">
  <image width="52" height="32" source="props/gauges.png"/>
 </tile>
 <tile id="11">
  <image width="24" height="24" source="props/valve.png"/>
 </tile>
 <tile id="12">
  <image width="64" height="56" source="props/crucible.png"/>
 </tile>
 <tile id="13">
  <image width="64" height="26" source="props/anvil.png"/>
 </tile>
 <tile id="14">
  <image width="32" height="32" source="props/outfall.png"/>
 </tile>
 <tile id="15">
  <image width="84" height="74" source="props/casks.png"/>
 </tile>
 <tile id="16">
  <image width="52" height="32" source="props/scrap.png"/>
 </tile>
 <tile id="17">
  <image width="104" height="48" source="props/treasure.png"/>
 </tile>
 <tile id="18">
  <image width="56" height="144" source="props/tall_window.png"/>
 </tile>
 <tile id="19">
  <image width="272" height="272" source="props/great_dial.png"/>
 </tile>
 <tile id="20">
  <image width="80" height="112" source="props/rack_0.png"/>
 </tile>
 <tile id="21">
  <image width="80" height="112" source="props/rack_1.png"/>
 </tile>
 <tile id="22">
  <image width="80" height="112" source="props/rack_2.png"/>
 </tile>
 <tile id="23">
  <image width="90" height="22" source="props/plate_works.png"/>
 </tile>
 <tile id="24">
  <image width="66" height="22" source="props/plate_stores.png"/>
 </tile>
 <tile id="25">
  <image width="74" height="22" source="props/plate_foundry.png"/>
 </tile>
 <tile id="26">
  <image width="58" height="22" source="props/plate_pumps.png"/>
 </tile>
 <tile id="27">
  <image width="74" height="22" source="props/plate_foreman.png"/>
 </tile>
 <tile id="28">
  <image width="96" height="96" source="props/fan_1.png"/>
  <animation>
   <frame tileid="28" duration="120"/>
   <frame tileid="29" duration="120"/>
   <frame tileid="30" duration="120"/>
   <frame tileid="31" duration="120"/>
  </animation>
 </tile>
 <tile id="29">
  <image width="96" height="96" source="props/fan_2.png"/>
 </tile>
 <tile id="30">
  <image width="96" height="96" source="props/fan_3.png"/>
 </tile>
 <tile id="31">
  <image width="96" height="96" source="props/fan_4.png"/>
 </tile>
 <tile id="32">
  <image width="96" height="160" source="props/boiler_1.png"/>
  <animation>
   <frame tileid="32" duration="120"/>
   <frame tileid="33" duration="120"/>
   <frame tileid="34" duration="120"/>
  </animation>
 </tile>
 <tile id="33">
  <image width="96" height="160" source="props/boiler_2.png"/>
 </tile>
 <tile id="34">
  <image width="96" height="160" source="props/boiler_3.png"/>
 </tile>
 <tile id="35">
  <image width="112" height="128" source="props/furnace_1.png"/>
  <animation>
   <frame tileid="35" duration="120"/>
   <frame tileid="36" duration="120"/>
   <frame tileid="37" duration="120"/>
  </animation>
 </tile>
 <tile id="36">
  <image width="112" height="128" source="props/furnace_2.png"/>
 </tile>
 <tile id="37">
  <image width="112" height="128" source="props/furnace_3.png"/>
 </tile>
 <tile id="38">
  <image width="144" height="96" source="props/pump_1.png"/>
  <animation>
   <frame tileid="38" duration="120"/>
   <frame tileid="39" duration="120"/>
   <frame tileid="40" duration="120"/>
   <frame tileid="41" duration="120"/>
   <frame tileid="42" duration="120"/>
   <frame tileid="43" duration="120"/>
   <frame tileid="44" duration="120"/>
   <frame tileid="45" duration="120"/>
  </animation>
 </tile>
 <tile id="39">
  <image width="144" height="96" source="props/pump_2.png"/>
 </tile>
 <tile id="40">
  <image width="144" height="96" source="props/pump_3.png"/>
 </tile>
 <tile id="41">
  <image width="144" height="96" source="props/pump_4.png"/>
 </tile>
 <tile id="42">
  <image width="144" height="96" source="props/pump_5.png"/>
 </tile>
 <tile id="43">
  <image width="144" height="96" source="props/pump_6.png"/>
 </tile>
 <tile id="44">
  <image width="144" height="96" source="props/pump_7.png"/>
 </tile>
 <tile id="45">
  <image width="144" height="96" source="props/pump_8.png"/>
 </tile>
 <tile id="46">
  <image width="36" height="96" source="props/coil_jar_1.png"/>
  <animation>
   <frame tileid="46" duration="120"/>
   <frame tileid="47" duration="120"/>
   <frame tileid="48" duration="120"/>
   <frame tileid="49" duration="120"/>
  </animation>
 </tile>
 <tile id="47">
  <image width="36" height="96" source="props/coil_jar_2.png"/>
 </tile>
 <tile id="48">
  <image width="36" height="96" source="props/coil_jar_3.png"/>
 </tile>
 <tile id="49">
  <image width="36" height="96" source="props/coil_jar_4.png"/>
 </tile>
</tileset>
