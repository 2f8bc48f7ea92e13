<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="props" tilewidth="472" tileheight="345" tilecount="91" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image width="200" height="200" source="sun.png" />
 </tile>
 <tile id="1">
  <image width="160" height="67" source="cloud.png" />
 </tile>
 <tile id="2">
  <image width="200" height="43" source="far-island.png" />
 </tile>
 <tile id="3">
  <image width="88" height="90" source="shark.png" />
 </tile>
 <tile id="4">
  <image width="68" height="59" source="bottle.png" />
 </tile>
 <tile id="5">
  <image width="121" height="90" source="flamingo.png" />
 </tile>
 <tile id="6">
  <image width="96" height="48" source="reef.png" />
 </tile>
 <tile id="7">
  <image width="472" height="345" source="volcano.png" />
 </tile>
 <tile id="8">
  <image width="160" height="177" source="palm.png" />
 </tile>
 <tile id="9">
  <image width="136" height="151" source="left-palm.png" />
 </tile>
 <tile id="10">
  <image width="80" height="66" source="fern.png" />
 </tile>
 <tile id="11">
  <image width="96" height="132" source="statue.png" />
 </tile>
 <tile id="12">
  <image width="164" height="164" source="treasure.png" />
 </tile>
 <tile id="13">
  <image width="111" height="124" source="parasol.png" />
 </tile>
 <tile id="14">
  <image width="88" height="93" source="sandcastle.png" />
 </tile>
 <tile id="15">
  <image width="39" height="39" source="starfish.png" />
 </tile>
 <tile id="16">
  <image width="132" height="219" source="lighthouse.png" />
 </tile>
 <tile id="17">
  <image width="92" height="65" source="bush.png" />
 </tile>
 <tile id="18">
  <image width="52" height="34" source="flowers.png" />
 </tile>
 <tile id="19">
  <image width="107" height="107" source="smoke-1.png" />
  <animation>
   <frame tileid="19" duration="150" />
   <frame tileid="20" duration="150" />
   <frame tileid="21" duration="150" />
   <frame tileid="22" duration="150" />
   <frame tileid="23" duration="150" />
   <frame tileid="24" duration="150" />
   <frame tileid="25" duration="150" />
   <frame tileid="26" duration="150" />
   <frame tileid="27" duration="150" />
   <frame tileid="28" duration="150" />
  </animation>
 </tile>
 <tile id="20">
  <image width="107" height="107" source="smoke-2.png" />
 </tile>
 <tile id="21">
  <image width="107" height="107" source="smoke-3.png" />
 </tile>
 <tile id="22">
  <image width="107" height="107" source="smoke-4.png" />
 </tile>
 <tile id="23">
  <image width="107" height="107" source="smoke-5.png" />
 </tile>
 <tile id="24">
  <image width="107" height="107" source="smoke-6.png" />
 </tile>
 <tile id="25">
  <image width="107" height="107" source="smoke-7.png" />
 </tile>
 <tile id="26">
  <image width="107" height="107" source="smoke-8.png" />
 </tile>
 <tile id="27">
  <image width="107" height="107" source="smoke-9.png" />
 </tile>
 <tile id="28">
  <image width="107" height="107" source="smoke-10.png" />
 </tile>
 <tile id="29">
  <image width="126" height="67" source="crab-1.png" />
  <animation>
   <frame tileid="29" duration="135" />
   <frame tileid="30" duration="135" />
   <frame tileid="31" duration="135" />
   <frame tileid="32" duration="135" />
   <frame tileid="33" duration="135" />
   <frame tileid="34" duration="135" />
   <frame tileid="35" duration="135" />
   <frame tileid="36" duration="135" />
   <frame tileid="37" duration="135" />
   <frame tileid="38" duration="135" />
   <frame tileid="39" duration="135" />
   <frame tileid="40" duration="135" />
  </animation>
 </tile>
 <tile id="30">
  <image width="126" height="67" source="crab-2.png" />
 </tile>
 <tile id="31">
  <image width="126" height="67" source="crab-3.png" />
 </tile>
 <tile id="32">
  <image width="126" height="67" source="crab-4.png" />
 </tile>
 <tile id="33">
  <image width="126" height="67" source="crab-5.png" />
 </tile>
 <tile id="34">
  <image width="126" height="67" source="crab-6.png" />
 </tile>
 <tile id="35">
  <image width="126" height="67" source="crab-7.png" />
 </tile>
 <tile id="36">
  <image width="126" height="67" source="crab-8.png" />
 </tile>
 <tile id="37">
  <image width="126" height="67" source="crab-9.png" />
 </tile>
 <tile id="38">
  <image width="126" height="67" source="crab-10.png" />
 </tile>
 <tile id="39">
  <image width="126" height="67" source="crab-11.png" />
 </tile>
 <tile id="40">
  <image width="126" height="67" source="crab-12.png" />
 </tile>
 <tile id="41">
  <image width="71" height="88" source="parrot-1.png" />
  <animation>
   <frame tileid="41" duration="120" />
   <frame tileid="42" duration="120" />
   <frame tileid="43" duration="120" />
   <frame tileid="44" duration="120" />
   <frame tileid="45" duration="120" />
   <frame tileid="44" duration="120" />
   <frame tileid="43" duration="120" />
   <frame tileid="42" duration="120" />
   <frame tileid="41" duration="120" />
   <frame tileid="41" duration="120" />
   <frame tileid="41" duration="120" />
   <frame tileid="41" duration="120" />
   <frame tileid="41" duration="120" />
   <frame tileid="41" duration="120" />
   <frame tileid="41" duration="120" />
   <frame tileid="41" duration="120" />
  </animation>
 </tile>
 <tile id="42">
  <image width="71" height="88" source="parrot-2.png" />
 </tile>
 <tile id="43">
  <image width="71" height="88" source="parrot-3.png" />
 </tile>
 <tile id="44">
  <image width="71" height="88" source="parrot-4.png" />
 </tile>
 <tile id="45">
  <image width="71" height="88" source="parrot-5.png" />
 </tile>
 <tile id="46">
  <image width="157" height="116" source="whale-1.png" />
  <animation>
   <frame tileid="46" duration="185" />
   <frame tileid="47" duration="185" />
   <frame tileid="48" duration="185" />
   <frame tileid="47" duration="185" />
   <frame tileid="46" duration="185" />
   <frame tileid="49" duration="185" />
   <frame tileid="50" duration="185" />
   <frame tileid="49" duration="185" />
  </animation>
 </tile>
 <tile id="47">
  <image width="157" height="116" source="whale-2.png" />
 </tile>
 <tile id="48">
  <image width="157" height="116" source="whale-3.png" />
 </tile>
 <tile id="49">
  <image width="157" height="116" source="whale-4.png" />
 </tile>
 <tile id="50">
  <image width="157" height="116" source="whale-5.png" />
 </tile>
 <tile id="51">
  <image width="165" height="188" source="ship-1.png" />
  <animation>
   <frame tileid="51" duration="215" />
   <frame tileid="52" duration="215" />
   <frame tileid="53" duration="215" />
   <frame tileid="54" duration="215" />
   <frame tileid="53" duration="215" />
   <frame tileid="52" duration="215" />
   <frame tileid="51" duration="215" />
   <frame tileid="55" duration="215" />
   <frame tileid="56" duration="215" />
   <frame tileid="57" duration="215" />
   <frame tileid="56" duration="215" />
   <frame tileid="55" duration="215" />
  </animation>
 </tile>
 <tile id="52">
  <image width="165" height="188" source="ship-2.png" />
 </tile>
 <tile id="53">
  <image width="165" height="188" source="ship-3.png" />
 </tile>
 <tile id="54">
  <image width="165" height="188" source="ship-4.png" />
 </tile>
 <tile id="55">
  <image width="165" height="188" source="ship-5.png" />
 </tile>
 <tile id="56">
  <image width="165" height="188" source="ship-6.png" />
 </tile>
 <tile id="57">
  <image width="165" height="188" source="ship-7.png" />
 </tile>
 <tile id="58">
  <image width="170" height="108" source="octopus-1.png" />
  <animation>
   <frame tileid="58" duration="165" />
   <frame tileid="59" duration="165" />
   <frame tileid="60" duration="165" />
   <frame tileid="59" duration="165" />
   <frame tileid="58" duration="165" />
   <frame tileid="61" duration="165" />
   <frame tileid="62" duration="165" />
   <frame tileid="61" duration="165" />
  </animation>
 </tile>
 <tile id="59">
  <image width="170" height="108" source="octopus-2.png" />
 </tile>
 <tile id="60">
  <image width="170" height="108" source="octopus-3.png" />
 </tile>
 <tile id="61">
  <image width="170" height="108" source="octopus-4.png" />
 </tile>
 <tile id="62">
  <image width="170" height="108" source="octopus-5.png" />
 </tile>
 <tile id="63">
  <image width="67" height="29" source="wave-1.png" />
  <animation>
   <frame tileid="63" duration="200" />
   <frame tileid="64" duration="200" />
   <frame tileid="65" duration="200" />
   <frame tileid="66" duration="200" />
   <frame tileid="67" duration="200" />
   <frame tileid="68" duration="200" />
   <frame tileid="69" duration="200" />
   <frame tileid="70" duration="200" />
   <frame tileid="71" duration="200" />
   <frame tileid="72" duration="200" />
  </animation>
 </tile>
 <tile id="64">
  <image width="67" height="29" source="wave-2.png" />
 </tile>
 <tile id="65">
  <image width="67" height="29" source="wave-3.png" />
 </tile>
 <tile id="66">
  <image width="67" height="29" source="wave-4.png" />
 </tile>
 <tile id="67">
  <image width="67" height="29" source="wave-5.png" />
 </tile>
 <tile id="68">
  <image width="67" height="29" source="wave-6.png" />
 </tile>
 <tile id="69">
  <image width="67" height="29" source="wave-7.png" />
 </tile>
 <tile id="70">
  <image width="67" height="29" source="wave-8.png" />
 </tile>
 <tile id="71">
  <image width="67" height="29" source="wave-9.png" />
 </tile>
 <tile id="72">
  <image width="67" height="29" source="wave-10.png" />
 </tile>
 <tile id="73">
  <image width="67" height="29" source="slow-wave-1.png" />
  <animation>
   <frame tileid="73" duration="245" />
   <frame tileid="74" duration="245" />
   <frame tileid="75" duration="245" />
   <frame tileid="76" duration="245" />
   <frame tileid="77" duration="245" />
   <frame tileid="78" duration="245" />
   <frame tileid="79" duration="245" />
   <frame tileid="80" duration="245" />
   <frame tileid="81" duration="245" />
   <frame tileid="82" duration="245" />
  </animation>
 </tile>
 <tile id="74">
  <image width="67" height="29" source="slow-wave-2.png" />
 </tile>
 <tile id="75">
  <image width="67" height="29" source="slow-wave-3.png" />
 </tile>
 <tile id="76">
  <image width="67" height="29" source="slow-wave-4.png" />
 </tile>
 <tile id="77">
  <image width="67" height="29" source="slow-wave-5.png" />
 </tile>
 <tile id="78">
  <image width="67" height="29" source="slow-wave-6.png" />
 </tile>
 <tile id="79">
  <image width="67" height="29" source="slow-wave-7.png" />
 </tile>
 <tile id="80">
  <image width="67" height="29" source="slow-wave-8.png" />
 </tile>
 <tile id="81">
  <image width="67" height="29" source="slow-wave-9.png" />
 </tile>
 <tile id="82">
  <image width="67" height="29" source="slow-wave-10.png" />
 </tile>
 <tile id="83">
  <image width="56" height="25" source="gull-1.png" />
  <animation>
   <frame tileid="83" duration="175" />
   <frame tileid="84" duration="175" />
   <frame tileid="84" duration="175" />
   <frame tileid="83" duration="175" />
   <frame tileid="85" duration="175" />
   <frame tileid="85" duration="175" />
  </animation>
 </tile>
 <tile id="84">
  <image width="56" height="25" source="gull-2.png" />
 </tile>
 <tile id="85">
  <image width="56" height="25" source="gull-3.png" />
 </tile>
 <tile id="86">
  <image width="34" height="34" source="twinkle-1.png" />
  <animation>
   <frame tileid="86" duration="230" />
   <frame tileid="87" duration="230" />
   <frame tileid="88" duration="230" />
   <frame tileid="87" duration="230" />
   <frame tileid="86" duration="230" />
   <frame tileid="89" duration="230" />
   <frame tileid="90" duration="230" />
   <frame tileid="89" duration="230" />
  </animation>
 </tile>
 <tile id="87">
  <image width="34" height="34" source="twinkle-2.png" />
 </tile>
 <tile id="88">
  <image width="34" height="34" source="twinkle-3.png" />
 </tile>
 <tile id="89">
  <image width="34" height="34" source="twinkle-4.png" />
 </tile>
 <tile id="90">
  <image width="34" height="34" source="twinkle-5.png" />
 </tile>
</tileset>
