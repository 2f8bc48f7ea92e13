<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="props" tilewidth="692" tileheight="360" tilecount="102" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image width="168" height="168" source="moon.png" />
 </tile>
 <tile id="1">
  <image width="160" height="67" source="cloud.png" />
 </tile>
 <tile id="2">
  <image width="692" height="248" source="coaster.png" />
 </tile>
 <tile id="3">
  <image width="270" height="272" source="wheel-stand.png" />
 </tile>
 <tile id="4">
  <image width="506" height="284" source="big-top.png" />
 </tile>
 <tile id="5">
  <image width="174" height="137" source="blue-tent.png" />
 </tile>
 <tile id="6">
  <image width="156" height="124" source="orange-tent.png" />
 </tile>
 <tile id="7">
  <image width="200" height="234" source="carousel.png" />
 </tile>
 <tile id="8">
  <image width="84" height="82" source="dodgem.png" />
 </tile>
 <tile id="9">
  <image width="440" height="153" source="pond.png" />
 </tile>
 <tile id="10">
  <image width="140" height="228" source="ice-cream.png" />
 </tile>
 <tile id="11">
  <image width="100" height="135" source="popcorn.png" />
 </tile>
 <tile id="12">
  <image width="88" height="148" source="lamp.png" />
 </tile>
 <tile id="13">
  <image width="28" height="101" source="pole.png" />
 </tile>
 <tile id="14">
  <image width="292" height="55" source="bunting.png" />
 </tile>
 <tile id="15">
  <image width="102" height="128" source="tree.png" />
 </tile>
 <tile id="16">
  <image width="102" height="128" source="plum-tree.png" />
 </tile>
 <tile id="17">
  <image width="42" height="44" source="owl.png" />
 </tile>
 <tile id="18">
  <image width="92" height="65" source="bush.png" />
 </tile>
 <tile id="19">
  <image width="52" height="34" source="flowers.png" />
 </tile>
 <tile id="20">
  <image width="348" height="360" source="wheel-1.png" />
  <animation>
   <frame tileid="20" duration="165" />
   <frame tileid="21" duration="165" />
   <frame tileid="22" duration="165" />
   <frame tileid="23" duration="165" />
   <frame tileid="24" duration="165" />
   <frame tileid="25" duration="165" />
   <frame tileid="26" duration="165" />
   <frame tileid="27" duration="165" />
   <frame tileid="28" duration="165" />
   <frame tileid="29" duration="165" />
  </animation>
 </tile>
 <tile id="21">
  <image width="348" height="360" source="wheel-2.png" />
 </tile>
 <tile id="22">
  <image width="348" height="360" source="wheel-3.png" />
 </tile>
 <tile id="23">
  <image width="348" height="360" source="wheel-4.png" />
 </tile>
 <tile id="24">
  <image width="348" height="360" source="wheel-5.png" />
 </tile>
 <tile id="25">
  <image width="348" height="360" source="wheel-6.png" />
 </tile>
 <tile id="26">
  <image width="348" height="360" source="wheel-7.png" />
 </tile>
 <tile id="27">
  <image width="348" height="360" source="wheel-8.png" />
 </tile>
 <tile id="28">
  <image width="348" height="360" source="wheel-9.png" />
 </tile>
 <tile id="29">
  <image width="348" height="360" source="wheel-10.png" />
 </tile>
 <tile id="30">
  <image width="164" height="65" source="horses-1.png" />
  <animation>
   <frame tileid="30" duration="170" />
   <frame tileid="31" duration="170" />
   <frame tileid="32" duration="170" />
   <frame tileid="33" duration="170" />
   <frame tileid="34" duration="170" />
   <frame tileid="35" duration="170" />
   <frame tileid="36" duration="170" />
   <frame tileid="37" duration="170" />
  </animation>
 </tile>
 <tile id="31">
  <image width="164" height="65" source="horses-2.png" />
 </tile>
 <tile id="32">
  <image width="164" height="65" source="horses-3.png" />
 </tile>
 <tile id="33">
  <image width="164" height="65" source="horses-4.png" />
 </tile>
 <tile id="34">
  <image width="164" height="65" source="horses-5.png" />
 </tile>
 <tile id="35">
  <image width="164" height="65" source="horses-6.png" />
 </tile>
 <tile id="36">
  <image width="164" height="65" source="horses-7.png" />
 </tile>
 <tile id="37">
  <image width="164" height="65" source="horses-8.png" />
 </tile>
 <tile id="38">
  <image width="54" height="46" source="pennant-1.png" />
  <animation>
   <frame tileid="38" duration="150" />
   <frame tileid="39" duration="150" />
   <frame tileid="40" duration="150" />
   <frame tileid="41" duration="150" />
   <frame tileid="42" duration="150" />
  </animation>
 </tile>
 <tile id="39">
  <image width="54" height="46" source="pennant-2.png" />
 </tile>
 <tile id="40">
  <image width="54" height="46" source="pennant-3.png" />
 </tile>
 <tile id="41">
  <image width="54" height="46" source="pennant-4.png" />
 </tile>
 <tile id="42">
  <image width="54" height="46" source="pennant-5.png" />
 </tile>
 <tile id="43">
  <image width="214" height="82" source="dodgems-1.png" />
  <animation>
   <frame tileid="43" duration="130" />
   <frame tileid="44" duration="130" />
   <frame tileid="45" duration="130" />
   <frame tileid="46" duration="130" />
   <frame tileid="47" duration="130" />
   <frame tileid="48" duration="130" />
   <frame tileid="47" duration="130" />
   <frame tileid="46" duration="130" />
   <frame tileid="45" duration="130" />
   <frame tileid="44" duration="130" />
  </animation>
 </tile>
 <tile id="44">
  <image width="214" height="82" source="dodgems-2.png" />
 </tile>
 <tile id="45">
  <image width="214" height="82" source="dodgems-3.png" />
 </tile>
 <tile id="46">
  <image width="214" height="82" source="dodgems-4.png" />
 </tile>
 <tile id="47">
  <image width="214" height="82" source="dodgems-5.png" />
 </tile>
 <tile id="48">
  <image width="214" height="82" source="dodgems-6.png" />
 </tile>
 <tile id="49">
  <image width="236" height="70" source="ducks-1.png" />
  <animation>
   <frame tileid="49" duration="190" />
   <frame tileid="50" duration="190" />
   <frame tileid="51" duration="190" />
   <frame tileid="52" duration="190" />
   <frame tileid="53" duration="190" />
   <frame tileid="54" duration="190" />
   <frame tileid="55" duration="190" />
   <frame tileid="56" duration="190" />
  </animation>
 </tile>
 <tile id="50">
  <image width="236" height="70" source="ducks-2.png" />
 </tile>
 <tile id="51">
  <image width="236" height="70" source="ducks-3.png" />
 </tile>
 <tile id="52">
  <image width="236" height="70" source="ducks-4.png" />
 </tile>
 <tile id="53">
  <image width="236" height="70" source="ducks-5.png" />
 </tile>
 <tile id="54">
  <image width="236" height="70" source="ducks-6.png" />
 </tile>
 <tile id="55">
  <image width="236" height="70" source="ducks-7.png" />
 </tile>
 <tile id="56">
  <image width="236" height="70" source="ducks-8.png" />
 </tile>
 <tile id="57">
  <image width="104" height="156" source="seal-1.png" />
  <animation>
   <frame tileid="57" duration="115" />
   <frame tileid="58" duration="115" />
   <frame tileid="59" duration="115" />
   <frame tileid="60" duration="115" />
   <frame tileid="61" duration="115" />
   <frame tileid="62" duration="115" />
   <frame tileid="63" duration="115" />
   <frame tileid="64" duration="115" />
  </animation>
 </tile>
 <tile id="58">
  <image width="104" height="156" source="seal-2.png" />
 </tile>
 <tile id="59">
  <image width="104" height="156" source="seal-3.png" />
 </tile>
 <tile id="60">
  <image width="104" height="156" source="seal-4.png" />
 </tile>
 <tile id="61">
  <image width="104" height="156" source="seal-5.png" />
 </tile>
 <tile id="62">
  <image width="104" height="156" source="seal-6.png" />
 </tile>
 <tile id="63">
  <image width="104" height="156" source="seal-7.png" />
 </tile>
 <tile id="64">
  <image width="104" height="156" source="seal-8.png" />
 </tile>
 <tile id="65">
  <image width="74" height="169" source="balloons-1.png" />
  <animation>
   <frame tileid="65" duration="230" />
   <frame tileid="66" duration="230" />
   <frame tileid="67" duration="230" />
   <frame tileid="68" duration="230" />
   <frame tileid="67" duration="230" />
   <frame tileid="66" duration="230" />
   <frame tileid="65" duration="230" />
   <frame tileid="69" duration="230" />
   <frame tileid="70" duration="230" />
   <frame tileid="71" duration="230" />
   <frame tileid="70" duration="230" />
   <frame tileid="69" duration="230" />
  </animation>
 </tile>
 <tile id="66">
  <image width="74" height="169" source="balloons-2.png" />
 </tile>
 <tile id="67">
  <image width="74" height="169" source="balloons-3.png" />
 </tile>
 <tile id="68">
  <image width="74" height="169" source="balloons-4.png" />
 </tile>
 <tile id="69">
  <image width="74" height="169" source="balloons-5.png" />
 </tile>
 <tile id="70">
  <image width="74" height="169" source="balloons-6.png" />
 </tile>
 <tile id="71">
  <image width="74" height="169" source="balloons-7.png" />
 </tile>
 <tile id="72">
  <image width="292" height="48" source="lights-1.png" />
  <animation>
   <frame tileid="72" duration="245" />
   <frame tileid="73" duration="245" />
   <frame tileid="74" duration="245" />
   <frame tileid="75" duration="245" />
   <frame tileid="76" duration="245" />
  </animation>
 </tile>
 <tile id="73">
  <image width="292" height="48" source="lights-2.png" />
 </tile>
 <tile id="74">
  <image width="292" height="48" source="lights-3.png" />
 </tile>
 <tile id="75">
  <image width="292" height="48" source="lights-4.png" />
 </tile>
 <tile id="76">
  <image width="292" height="48" source="lights-5.png" />
 </tile>
 <tile id="77">
  <image width="122" height="122" source="firework-1.png" />
  <animation>
   <frame tileid="77" duration="160" />
   <frame tileid="78" duration="160" />
   <frame tileid="79" duration="160" />
   <frame tileid="80" duration="160" />
   <frame tileid="81" duration="160" />
   <frame tileid="82" duration="160" />
   <frame tileid="83" duration="160" />
   <frame tileid="84" duration="160" />
   <frame tileid="85" duration="160" />
   <frame tileid="86" duration="160" />
   <frame tileid="86" duration="160" />
   <frame tileid="86" duration="160" />
   <frame tileid="86" duration="160" />
   <frame tileid="86" duration="160" />
   <frame tileid="86" duration="160" />
   <frame tileid="86" duration="160" />
   <frame tileid="86" duration="160" />
   <frame tileid="86" duration="160" />
  </animation>
 </tile>
 <tile id="78">
  <image width="122" height="122" source="firework-2.png" />
 </tile>
 <tile id="79">
  <image width="122" height="122" source="firework-3.png" />
 </tile>
 <tile id="80">
  <image width="122" height="122" source="firework-4.png" />
 </tile>
 <tile id="81">
  <image width="122" height="122" source="firework-5.png" />
 </tile>
 <tile id="82">
  <image width="122" height="122" source="firework-6.png" />
 </tile>
 <tile id="83">
  <image width="122" height="122" source="firework-7.png" />
 </tile>
 <tile id="84">
  <image width="122" height="122" source="firework-8.png" />
 </tile>
 <tile id="85">
  <image width="122" height="122" source="firework-9.png" />
 </tile>
 <tile id="86">
  <image width="122" height="122" source="firework-10.png" />
 </tile>
 <tile id="87">
  <image width="122" height="122" source="gold-firework-1.png" />
  <animation>
   <frame tileid="87" duration="205" />
   <frame tileid="88" duration="205" />
   <frame tileid="89" duration="205" />
   <frame tileid="90" duration="205" />
   <frame tileid="91" duration="205" />
   <frame tileid="92" duration="205" />
   <frame tileid="93" duration="205" />
   <frame tileid="94" duration="205" />
   <frame tileid="95" duration="205" />
   <frame tileid="96" duration="205" />
   <frame tileid="96" duration="205" />
   <frame tileid="96" duration="205" />
   <frame tileid="96" duration="205" />
   <frame tileid="96" duration="205" />
   <frame tileid="96" duration="205" />
   <frame tileid="96" duration="205" />
   <frame tileid="96" duration="205" />
   <frame tileid="96" duration="205" />
  </animation>
 </tile>
 <tile id="88">
  <image width="122" height="122" source="gold-firework-2.png" />
 </tile>
 <tile id="89">
  <image width="122" height="122" source="gold-firework-3.png" />
 </tile>
 <tile id="90">
  <image width="122" height="122" source="gold-firework-4.png" />
 </tile>
 <tile id="91">
  <image width="122" height="122" source="gold-firework-5.png" />
 </tile>
 <tile id="92">
  <image width="122" height="122" source="gold-firework-6.png" />
 </tile>
 <tile id="93">
  <image width="122" height="122" source="gold-firework-7.png" />
 </tile>
 <tile id="94">
  <image width="122" height="122" source="gold-firework-8.png" />
 </tile>
 <tile id="95">
  <image width="122" height="122" source="gold-firework-9.png" />
 </tile>
 <tile id="96">
  <image width="122" height="122" source="gold-firework-10.png" />
 </tile>
 <tile id="97">
  <image width="34" height="34" source="twinkle-1.png" />
  <animation>
   <frame tileid="97" duration="210" />
   <frame tileid="98" duration="210" />
   <frame tileid="99" duration="210" />
   <frame tileid="98" duration="210" />
   <frame tileid="97" duration="210" />
   <frame tileid="100" duration="210" />
   <frame tileid="101" duration="210" />
   <frame tileid="100" duration="210" />
  </animation>
 </tile>
 <tile id="98">
  <image width="34" height="34" source="twinkle-2.png" />
 </tile>
 <tile id="99">
  <image width="34" height="34" source="twinkle-3.png" />
 </tile>
 <tile id="100">
  <image width="34" height="34" source="twinkle-4.png" />
 </tile>
 <tile id="101">
  <image width="34" height="34" source="twinkle-5.png" />
 </tile>
</tileset>
