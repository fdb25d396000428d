<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="16" tileheight="16" tilecount="360" columns="12">
 <image source="tiles.png" width="192" height="480"/>
 <tile id="77" type="crate"/>
 <tile id="72" type="one_way"/>
 <tile id="73" type="one_way"/>
 <tile id="74" type="one_way"/>
 <tile id="80"><animation><frame tileid="80" duration="110"/><frame tileid="81" duration="110"/><frame tileid="82" duration="110"/><frame tileid="83" duration="110"/></animation></tile>
 <tile id="112"><animation><frame tileid="112" duration="180"/><frame tileid="113" duration="180"/><frame tileid="114" duration="180"/><frame tileid="115" duration="180"/></animation></tile>
 <tile id="192" type="one_way"/>
 <tile id="193" type="one_way"/>
 <tile id="194" type="one_way"/>
 <tile id="200"><animation><frame tileid="200" duration="110"/><frame tileid="201" duration="110"/><frame tileid="202" duration="110"/><frame tileid="203" duration="110"/></animation></tile>
 <tile id="232"><animation><frame tileid="232" duration="180"/><frame tileid="233" duration="180"/><frame tileid="234" duration="180"/><frame tileid="235" duration="180"/></animation></tile>
 <tile id="312" type="one_way"/>
 <tile id="313" type="one_way"/>
 <tile id="314" type="one_way"/>
 <tile id="320"><animation><frame tileid="320" duration="110"/><frame tileid="321" duration="110"/><frame tileid="322" duration="110"/><frame tileid="323" duration="110"/></animation></tile>
 <tile id="352"><animation><frame tileid="352" duration="180"/><frame tileid="353" duration="180"/><frame tileid="354" duration="180"/><frame tileid="355" duration="180"/></animation></tile>
 <wangsets>
  <wangset name="hills" type="mixed" tile="36">
   <wangcolor name="Ground" color="#8bc94f" tile="-1" probability="1"/>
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
  <wangset name="cave" type="mixed" tile="156">
   <wangcolor name="Ground" color="#8bc94f" tile="-1" probability="1"/>
   <wangtile tileid="120" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="121" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="122" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="123" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="124" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="125" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="126" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="127" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="128" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="129" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="130" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="131" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="132" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="133" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="134" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="135" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="136" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="137" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="138" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="139" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="140" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="141" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="143" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="144" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="145" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="146" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="147" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="148" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="149" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="150" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="151" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="152" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="153" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="154" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="155" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="157" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="158" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="159" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="160" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="161" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="162" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="163" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="164" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="165" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="166" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="167" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="168" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="169" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="170" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="171" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="172" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="173" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="174" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="175" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="176" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="177" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="178" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="179" wangid="0,0,1,1,1,1,1,0"/>
  </wangset>
  <wangset name="tower" type="mixed" tile="276">
   <wangcolor name="Ground" color="#8bc94f" tile="-1" probability="1"/>
   <wangtile tileid="240" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="241" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="242" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="243" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="244" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="245" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="246" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="247" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="248" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="249" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="250" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="251" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="252" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="253" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="254" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="255" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="256" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="257" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="258" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="259" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="260" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="261" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="263" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="264" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="265" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="266" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="267" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="268" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="269" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="270" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="271" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="272" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="273" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="274" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="275" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="277" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="278" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="279" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="280" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="281" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="282" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="283" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="284" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="285" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="286" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="287" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="288" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="289" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="290" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="291" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="292" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="293" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="294" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="295" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="296" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="297" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="298" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="299" wangid="0,0,1,1,1,1,1,0"/>
  </wangset>
 </wangsets>
</tileset>
