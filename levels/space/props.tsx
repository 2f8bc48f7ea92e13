<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="props" tilewidth="520" tileheight="520" tilecount="60" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image width="306" height="306" source="earth.png" />
 </tile>
 <tile id="1">
  <image width="520" height="520" source="sun.png" />
 </tile>
 <tile id="2">
  <image width="338" height="262" source="ringed-planet.png" />
 </tile>
 <tile id="3">
  <image width="170" height="170" source="red-planet.png" />
 </tile>
 <tile id="4">
  <image width="122" height="141" source="ice-planet.png" />
 </tile>
 <tile id="5">
  <image width="398" height="398" source="gas-giant.png" />
 </tile>
 <tile id="6">
  <image width="82" height="82" source="pink-planet.png" />
 </tile>
 <tile id="7">
  <image width="82" height="82" source="green-planet.png" />
 </tile>
 <tile id="8">
  <image width="134" height="144" source="cheese-moon.png" />
 </tile>
 <tile id="9">
  <image width="38" height="36" source="asteroid.png" />
 </tile>
 <tile id="10">
  <image width="65" height="61" source="sleepy-asteroid.png" />
 </tile>
 <tile id="11">
  <image width="133" height="89" source="galaxy.png" />
 </tile>
 <tile id="12">
  <image width="72" height="100" source="constellation.png" />
 </tile>
 <tile id="13">
  <image width="212" height="137" source="rocket.png" />
 </tile>
 <tile id="14">
  <image width="86" height="128" source="satellite.png" />
 </tile>
 <tile id="15">
  <image width="120" height="83" source="home-world.png" />
 </tile>
 <tile id="16">
  <image width="99" height="51" source="flame-1.png" />
  <animation>
   <frame tileid="16" duration="125" />
   <frame tileid="17" duration="125" />
   <frame tileid="18" duration="125" />
   <frame tileid="19" duration="125" />
   <frame tileid="20" duration="125" />
   <frame tileid="21" duration="125" />
  </animation>
 </tile>
 <tile id="17">
  <image width="99" height="51" source="flame-2.png" />
 </tile>
 <tile id="18">
  <image width="99" height="51" source="flame-3.png" />
 </tile>
 <tile id="19">
  <image width="99" height="51" source="flame-4.png" />
 </tile>
 <tile id="20">
  <image width="99" height="51" source="flame-5.png" />
 </tile>
 <tile id="21">
  <image width="99" height="51" source="flame-6.png" />
 </tile>
 <tile id="22">
  <image width="140" height="160" source="saucer-1.png" />
  <animation>
   <frame tileid="22" duration="180" />
   <frame tileid="23" duration="180" />
   <frame tileid="24" duration="180" />
   <frame tileid="25" duration="180" />
   <frame tileid="26" duration="180" />
   <frame tileid="27" duration="180" />
   <frame tileid="28" duration="180" />
   <frame tileid="29" duration="180" />
   <frame tileid="30" duration="180" />
   <frame tileid="31" duration="180" />
  </animation>
 </tile>
 <tile id="23">
  <image width="140" height="160" source="saucer-2.png" />
 </tile>
 <tile id="24">
  <image width="140" height="160" source="saucer-3.png" />
 </tile>
 <tile id="25">
  <image width="140" height="160" source="saucer-4.png" />
 </tile>
 <tile id="26">
  <image width="140" height="160" source="saucer-5.png" />
 </tile>
 <tile id="27">
  <image width="140" height="160" source="saucer-6.png" />
 </tile>
 <tile id="28">
  <image width="140" height="160" source="saucer-7.png" />
 </tile>
 <tile id="29">
  <image width="140" height="160" source="saucer-8.png" />
 </tile>
 <tile id="30">
  <image width="140" height="160" source="saucer-9.png" />
 </tile>
 <tile id="31">
  <image width="140" height="160" source="saucer-10.png" />
 </tile>
 <tile id="32">
  <image width="134" height="120" source="astronaut-1.png" />
  <animation>
   <frame tileid="32" duration="220" />
   <frame tileid="33" duration="220" />
   <frame tileid="34" duration="220" />
   <frame tileid="35" duration="220" />
   <frame tileid="34" duration="220" />
   <frame tileid="33" duration="220" />
   <frame tileid="32" duration="220" />
   <frame tileid="36" duration="220" />
   <frame tileid="37" duration="220" />
   <frame tileid="38" duration="220" />
   <frame tileid="37" duration="220" />
   <frame tileid="36" duration="220" />
  </animation>
 </tile>
 <tile id="33">
  <image width="134" height="120" source="astronaut-2.png" />
 </tile>
 <tile id="34">
  <image width="134" height="120" source="astronaut-3.png" />
 </tile>
 <tile id="35">
  <image width="134" height="120" source="astronaut-4.png" />
 </tile>
 <tile id="36">
  <image width="134" height="120" source="astronaut-5.png" />
 </tile>
 <tile id="37">
  <image width="134" height="120" source="astronaut-6.png" />
 </tile>
 <tile id="38">
  <image width="134" height="120" source="astronaut-7.png" />
 </tile>
 <tile id="39">
  <image width="125" height="110" source="welcome-1.png" />
  <animation>
   <frame tileid="39" duration="140" />
   <frame tileid="40" duration="140" />
   <frame tileid="41" duration="140" />
   <frame tileid="40" duration="140" />
   <frame tileid="39" duration="140" />
   <frame tileid="42" duration="140" />
   <frame tileid="43" duration="140" />
   <frame tileid="42" duration="140" />
  </animation>
 </tile>
 <tile id="40">
  <image width="125" height="110" source="welcome-2.png" />
 </tile>
 <tile id="41">
  <image width="125" height="110" source="welcome-3.png" />
 </tile>
 <tile id="42">
  <image width="125" height="110" source="welcome-4.png" />
 </tile>
 <tile id="43">
  <image width="125" height="110" source="welcome-5.png" />
 </tile>
 <tile id="44">
  <image width="181" height="70" source="comet-1.png" />
  <animation>
   <frame tileid="44" duration="160" />
   <frame tileid="45" duration="160" />
   <frame tileid="46" duration="160" />
   <frame tileid="47" duration="160" />
   <frame tileid="48" duration="160" />
   <frame tileid="49" duration="160" />
  </animation>
 </tile>
 <tile id="45">
  <image width="181" height="70" source="comet-2.png" />
 </tile>
 <tile id="46">
  <image width="181" height="70" source="comet-3.png" />
 </tile>
 <tile id="47">
  <image width="181" height="70" source="comet-4.png" />
 </tile>
 <tile id="48">
  <image width="181" height="70" source="comet-5.png" />
 </tile>
 <tile id="49">
  <image width="181" height="70" source="comet-6.png" />
 </tile>
 <tile id="50">
  <image width="34" height="34" source="twinkle-1.png" />
  <animation>
   <frame tileid="50" duration="200" />
   <frame tileid="51" duration="200" />
   <frame tileid="52" duration="200" />
   <frame tileid="51" duration="200" />
   <frame tileid="50" duration="200" />
   <frame tileid="53" duration="200" />
   <frame tileid="54" duration="200" />
   <frame tileid="53" duration="200" />
  </animation>
 </tile>
 <tile id="51">
  <image width="34" height="34" source="twinkle-2.png" />
 </tile>
 <tile id="52">
  <image width="34" height="34" source="twinkle-3.png" />
 </tile>
 <tile id="53">
  <image width="34" height="34" source="twinkle-4.png" />
 </tile>
 <tile id="54">
  <image width="34" height="34" source="twinkle-5.png" />
 </tile>
 <tile id="55">
  <image width="34" height="34" source="blue-twinkle-1.png" />
  <animation>
   <frame tileid="55" duration="245" />
   <frame tileid="56" duration="245" />
   <frame tileid="57" duration="245" />
   <frame tileid="56" duration="245" />
   <frame tileid="55" duration="245" />
   <frame tileid="58" duration="245" />
   <frame tileid="59" duration="245" />
   <frame tileid="58" duration="245" />
  </animation>
 </tile>
 <tile id="56">
  <image width="34" height="34" source="blue-twinkle-2.png" />
 </tile>
 <tile id="57">
  <image width="34" height="34" source="blue-twinkle-3.png" />
 </tile>
 <tile id="58">
  <image width="34" height="34" source="blue-twinkle-4.png" />
 </tile>
 <tile id="59">
  <image width="34" height="34" source="blue-twinkle-5.png" />
 </tile>
</tileset>
