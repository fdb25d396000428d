<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tower" tilewidth="16" tileheight="16" tilecount="120" columns="12">
 <image source="tower.png" width="192" height="160"/>
 <tile id="48" probability="0.1"/>
 <tile id="49" probability="0.1"/>
 <tile id="50" probability="0.1"/>
 <tile id="51" probability="0.1"/>
 <tile id="52" probability="0.02"/>
 <tile id="53" probability="0.02"/>
 <tile id="54" probability="0.02"/>
 <tile id="55" probability="0.02"/>
 <tile id="56" probability="0.3"/>
 <tile id="57" probability="0.3"/>
 <tile id="58" probability="0.3"/>
 <tile id="59" probability="0.3"/>
 <tile id="60">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="61">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="62">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="63">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="64">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="65">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="72" type="one_way"/>
 <tile id="73" type="one_way"/>
 <tile id="74" type="one_way"/>
 <tile id="75" type="spikes">
  <objectgroup draworder="index" id="2">
   <object id="1" type="spikes" x="1" y="9" width="14" height="7"/>
  </objectgroup>
 </tile>
 <tile id="76" type="spikes">
  <objectgroup draworder="index" id="2">
   <object id="1" type="spikes" x="1" y="0" width="14" height="7"/>
  </objectgroup>
 </tile>
 <tile id="80">
  <animation>
   <frame tileid="80" duration="110"/>
   <frame tileid="81" duration="110"/>
   <frame tileid="82" duration="110"/>
   <frame tileid="83" duration="110"/>
  </animation>
 </tile>
 <tile id="112">
  <animation>
   <frame tileid="112" duration="180"/>
   <frame tileid="113" duration="180"/>
   <frame tileid="114" duration="180"/>
   <frame tileid="115" duration="180"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="Terrain" type="mixed" tile="36">
   <wangcolor name="Terrain" color="#ffd34e" tile="36" probability="1"/>
   <wangtile tileid="0" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="1" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="2" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="3" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="4" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="5" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="6" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="7" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="8" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="9" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="10" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="11" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="12" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="13" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="14" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="15" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="16" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="17" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="18" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="19" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="20" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="21" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="23" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="24" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="25" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="26" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="27" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="28" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="29" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="30" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="31" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="32" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="33" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="34" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="35" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="37" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="38" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="39" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="40" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="41" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="42" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="43" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="44" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="45" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="46" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="47" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="48" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="49" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="50" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="51" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="52" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="53" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="54" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="55" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="56" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="57" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="58" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="59" wangid="0,0,1,1,1,1,1,0"/>
  </wangset>
 </wangsets>
</tileset>
