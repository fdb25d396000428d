<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="ground" tilewidth="16" tileheight="16" tilecount="160" columns="20">
 <image source="ground.png" width="320" height="128"/>
 <wangsets>
  <wangset name="Dirt" type="corner" tile="35">
   <wangcolor name="Dirt" color="#c89359" tile="35" probability="1"/>
   <wangtile tileid="21" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="22" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="23" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="24" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="25" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="26" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="27" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="28" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="29" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="30" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="31" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="32" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="33" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="34" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="35" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="36" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="37" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="38" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="39" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Worn dirt" type="corner" tile="55">
   <wangcolor name="Worn dirt" color="#c18a53" tile="55" probability="1"/>
   <wangtile tileid="41" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="42" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="43" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="44" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="45" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="46" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="47" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="48" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="49" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="50" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="51" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="52" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="53" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="54" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="55" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="56" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="57" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="58" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="59" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Sand" type="corner" tile="75">
   <wangcolor name="Sand" color="#e6bd7e" tile="75" probability="1"/>
   <wangtile tileid="61" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="62" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="63" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="64" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="65" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="66" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="67" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="68" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="69" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="70" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="71" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="72" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="73" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="74" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="75" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="76" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="77" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="78" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="79" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Water" type="corner" tile="95">
   <wangcolor name="Water" color="#449ad6" tile="95" probability="1"/>
   <wangtile tileid="81" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="82" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="83" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="84" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="85" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="86" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="87" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="88" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="89" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="90" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="91" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="92" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="93" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="94" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="95" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="96" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="97" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="98" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="99" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Long grass" type="corner" tile="115">
   <wangcolor name="Long grass" color="#46964b" tile="115" probability="1"/>
   <wangtile tileid="101" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="102" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="103" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="104" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="105" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="106" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="107" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="108" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="109" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="110" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="111" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="112" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="113" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="114" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="115" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="116" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="117" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="118" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="119" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Tyre wall" type="edge" tile="130">
   <wangcolor name="Tyre wall" color="#403a63" tile="130" probability="1"/>
   <wangtile tileid="121" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="122" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="123" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="124" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="125" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="126" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="127" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="128" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="129" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="130" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="131" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="132" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="133" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="134" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="135" wangid="1,0,1,0,1,0,1,0"/>
  </wangset>
  <wangset name="Kerb" type="edge" tile="150">
   <wangcolor name="Kerb" color="#c93a45" tile="150" probability="1"/>
   <wangtile tileid="141" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="142" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="143" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="144" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="145" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="146" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="147" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="148" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="149" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="150" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="151" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="152" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="153" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="154" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="155" wangid="1,0,1,0,1,0,1,0"/>
  </wangset>
 </wangsets>
</tileset>
