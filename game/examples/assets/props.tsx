<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="props" tilewidth="120" tileheight="144" tilecount="20" columns="20">
 <image source="props.png" width="2400" height="144"/>
 <tile id="0"><animation><frame tileid="0" duration="120"/><frame tileid="1" duration="120"/><frame tileid="2" duration="120"/><frame tileid="3" duration="120"/><frame tileid="4" duration="120"/><frame tileid="5" duration="120"/><frame tileid="6" duration="120"/><frame tileid="7" duration="120"/></animation></tile>
</tileset>
