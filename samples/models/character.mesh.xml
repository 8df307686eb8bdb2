<mesh>
<submeshes>
<submesh material="character" usesharedvertices="false" operationtype="triangle_list">
<faces count="457">
<face v1="0" v2="1" v3="2"/>
<face v1="3" v2="4" v3="1"/>
<face v1="5" v2="6" v3="4"/>
<face v1="7" v2="8" v3="6"/>
<face v1="9" v2="10" v3="8"/>
<face v1="11" v2="12" v3="10"/>
<face v1="13" v2="14" v3="12"/>
<face v1="15" v2="16" v3="14"/>
<face v1="17" v2="18" v3="16"/>
<face v1="19" v2="20" v3="18"/>
<face v1="21" v2="22" v3="20"/>
<face v1="23" v2="24" v3="22"/>
<face v1="2" v2="1" v3="25"/>
<face v1="2" v2="25" v3="26"/>
<face v1="1" v2="4" v3="27"/>
<face v1="1" v2="27" v3="25"/>
<face v1="4" v2="6" v3="28"/>
<face v1="4" v2="28" v3="27"/>
<face v1="6" v2="8" v3="29"/>
<face v1="6" v2="29" v3="28"/>
<face v1="8" v2="10" v3="30"/>
<face v1="8" v2="30" v3="29"/>
<face v1="10" v2="12" v3="31"/>
<face v1="10" v2="31" v3="30"/>
<face v1="12" v2="14" v3="32"/>
<face v1="12" v2="32" v3="31"/>
<face v1="14" v2="16" v3="33"/>
<face v1="14" v2="33" v3="32"/>
<face v1="16" v2="18" v3="34"/>
<face v1="16" v2="34" v3="33"/>
<face v1="18" v2="20" v3="35"/>
<face v1="18" v2="35" v3="34"/>
<face v1="20" v2="22" v3="36"/>
<face v1="20" v2="36" v3="35"/>
<face v1="22" v2="24" v3="37"/>
<face v1="22" v2="37" v3="36"/>
<face v1="26" v2="25" v3="38"/>
<face v1="26" v2="38" v3="39"/>
<face v1="25" v2="27" v3="40"/>
<face v1="25" v2="40" v3="38"/>
<face v1="27" v2="28" v3="41"/>
<face v1="27" v2="41" v3="40"/>
<face v1="28" v2="29" v3="42"/>
<face v1="28" v2="42" v3="41"/>
<face v1="29" v2="30" v3="43"/>
<face v1="29" v2="43" v3="42"/>
<face v1="30" v2="31" v3="44"/>
<face v1="30" v2="44" v3="43"/>
<face v1="31" v2="32" v3="45"/>
<face v1="31" v2="45" v3="44"/>
<face v1="32" v2="33" v3="46"/>
<face v1="32" v2="46" v3="45"/>
<face v1="33" v2="34" v3="47"/>
<face v1="33" v2="47" v3="46"/>
<face v1="34" v2="35" v3="48"/>
<face v1="34" v2="48" v3="47"/>
<face v1="35" v2="36" v3="49"/>
<face v1="35" v2="49" v3="48"/>
<face v1="36" v2="37" v3="50"/>
<face v1="36" v2="50" v3="49"/>
<face v1="39" v2="38" v3="51"/>
<face v1="39" v2="51" v3="52"/>
<face v1="38" v2="40" v3="53"/>
<face v1="38" v2="53" v3="51"/>
<face v1="40" v2="41" v3="54"/>
<face v1="40" v2="54" v3="53"/>
<face v1="41" v2="42" v3="55"/>
<face v1="41" v2="55" v3="54"/>
<face v1="42" v2="43" v3="56"/>
<face v1="42" v2="56" v3="55"/>
<face v1="43" v2="44" v3="57"/>
<face v1="43" v2="57" v3="56"/>
<face v1="44" v2="45" v3="58"/>
<face v1="44" v2="58" v3="57"/>
<face v1="45" v2="46" v3="59"/>
<face v1="45" v2="59" v3="58"/>
<face v1="46" v2="47" v3="60"/>
<face v1="46" v2="60" v3="59"/>
<face v1="47" v2="48" v3="61"/>
<face v1="47" v2="61" v3="60"/>
<face v1="48" v2="49" v3="62"/>
<face v1="48" v2="62" v3="61"/>
<face v1="49" v2="50" v3="63"/>
<face v1="49" v2="63" v3="62"/>
<face v1="52" v2="51" v3="64"/>
<face v1="52" v2="64" v3="65"/>
<face v1="51" v2="53" v3="66"/>
<face v1="51" v2="66" v3="64"/>
<face v1="53" v2="54" v3="67"/>
<face v1="53" v2="67" v3="66"/>
<face v1="54" v2="55" v3="68"/>
<face v1="54" v2="68" v3="67"/>
<face v1="55" v2="56" v3="69"/>
<face v1="55" v2="69" v3="68"/>
<face v1="56" v2="57" v3="70"/>
<face v1="56" v2="70" v3="69"/>
<face v1="57" v2="58" v3="71"/>
<face v1="57" v2="71" v3="70"/>
<face v1="58" v2="59" v3="72"/>
<face v1="58" v2="72" v3="71"/>
<face v1="59" v2="60" v3="73"/>
<face v1="59" v2="73" v3="72"/>
<face v1="60" v2="61" v3="74"/>
<face v1="60" v2="74" v3="73"/>
<face v1="61" v2="62" v3="75"/>
<face v1="61" v2="75" v3="74"/>
<face v1="62" v2="63" v3="76"/>
<face v1="62" v2="76" v3="75"/>
<face v1="65" v2="64" v3="77"/>
<face v1="65" v2="77" v3="78"/>
<face v1="64" v2="66" v3="79"/>
<face v1="64" v2="79" v3="77"/>
<face v1="66" v2="67" v3="80"/>
<face v1="66" v2="80" v3="79"/>
<face v1="67" v2="68" v3="81"/>
<face v1="67" v2="81" v3="80"/>
<face v1="68" v2="69" v3="82"/>
<face v1="68" v2="82" v3="81"/>
<face v1="69" v2="70" v3="83"/>
<face v1="69" v2="83" v3="82"/>
<face v1="70" v2="71" v3="84"/>
<face v1="70" v2="84" v3="83"/>
<face v1="71" v2="72" v3="85"/>
<face v1="71" v2="85" v3="84"/>
<face v1="72" v2="73" v3="86"/>
<face v1="72" v2="86" v3="85"/>
<face v1="73" v2="74" v3="87"/>
<face v1="73" v2="87" v3="86"/>
<face v1="74" v2="75" v3="88"/>
<face v1="74" v2="88" v3="87"/>
<face v1="75" v2="76" v3="89"/>
<face v1="75" v2="89" v3="88"/>
<face v1="78" v2="77" v3="90"/>
<face v1="78" v2="90" v3="91"/>
<face v1="77" v2="79" v3="92"/>
<face v1="77" v2="92" v3="90"/>
<face v1="79" v2="80" v3="93"/>
<face v1="79" v2="93" v3="92"/>
<face v1="80" v2="81" v3="94"/>
<face v1="80" v2="94" v3="93"/>
<face v1="81" v2="82" v3="95"/>
<face v1="81" v2="95" v3="94"/>
<face v1="82" v2="83" v3="96"/>
<face v1="82" v2="96" v3="95"/>
<face v1="83" v2="84" v3="97"/>
<face v1="83" v2="97" v3="96"/>
<face v1="84" v2="85" v3="98"/>
<face v1="84" v2="98" v3="97"/>
<face v1="85" v2="86" v3="99"/>
<face v1="85" v2="99" v3="98"/>
<face v1="86" v2="87" v3="100"/>
<face v1="86" v2="100" v3="99"/>
<face v1="87" v2="88" v3="101"/>
<face v1="87" v2="101" v3="100"/>
<face v1="88" v2="89" v3="102"/>
<face v1="88" v2="102" v3="101"/>
<face v1="91" v2="90" v3="103"/>
<face v1="90" v2="92" v3="104"/>
<face v1="92" v2="93" v3="105"/>
<face v1="93" v2="94" v3="106"/>
<face v1="94" v2="95" v3="107"/>
<face v1="95" v2="96" v3="108"/>
<face v1="96" v2="97" v3="109"/>
<face v1="97" v2="98" v3="110"/>
<face v1="98" v2="99" v3="111"/>
<face v1="99" v2="100" v3="112"/>
<face v1="100" v2="101" v3="113"/>
<face v1="101" v2="102" v3="114"/>
<face v1="115" v2="116" v3="117"/>
<face v1="115" v2="117" v3="118"/>
<face v1="116" v2="119" v3="120"/>
<face v1="116" v2="120" v3="117"/>
<face v1="119" v2="121" v3="122"/>
<face v1="119" v2="122" v3="120"/>
<face v1="121" v2="123" v3="124"/>
<face v1="121" v2="124" v3="122"/>
<face v1="123" v2="115" v3="118"/>
<face v1="123" v2="118" v3="124"/>
<face v1="118" v2="117" v3="125"/>
<face v1="118" v2="125" v3="126"/>
<face v1="117" v2="120" v3="127"/>
<face v1="117" v2="127" v3="125"/>
<face v1="120" v2="122" v3="128"/>
<face v1="120" v2="128" v3="127"/>
<face v1="122" v2="124" v3="129"/>
<face v1="122" v2="129" v3="128"/>
<face v1="124" v2="118" v3="126"/>
<face v1="124" v2="126" v3="129"/>
<face v1="126" v2="125" v3="130"/>
<face v1="125" v2="127" v3="130"/>
<face v1="127" v2="128" v3="130"/>
<face v1="128" v2="129" v3="130"/>
<face v1="129" v2="126" v3="130"/>
<face v1="131" v2="132" v3="133"/>
<face v1="131" v2="133" v3="134"/>
<face v1="132" v2="135" v3="136"/>
<face v1="132" v2="136" v3="133"/>
<face v1="135" v2="137" v3="138"/>
<face v1="135" v2="138" v3="136"/>
<face v1="137" v2="139" v3="140"/>
<face v1="137" v2="140" v3="138"/>
<face v1="139" v2="141" v3="142"/>
<face v1="139" v2="142" v3="140"/>
<face v1="141" v2="131" v3="134"/>
<face v1="141" v2="134" v3="142"/>
<face v1="134" v2="133" v3="143"/>
<face v1="134" v2="143" v3="144"/>
<face v1="133" v2="136" v3="145"/>
<face v1="133" v2="145" v3="143"/>
<face v1="136" v2="138" v3="146"/>
<face v1="136" v2="146" v3="145"/>
<face v1="138" v2="140" v3="147"/>
<face v1="138" v2="147" v3="146"/>
<face v1="140" v2="142" v3="148"/>
<face v1="140" v2="148" v3="147"/>
<face v1="142" v2="134" v3="144"/>
<face v1="142" v2="144" v3="148"/>
<face v1="144" v2="143" v3="149"/>
<face v1="144" v2="149" v3="150"/>
<face v1="143" v2="145" v3="151"/>
<face v1="143" v2="151" v3="149"/>
<face v1="145" v2="146" v3="152"/>
<face v1="145" v2="152" v3="151"/>
<face v1="146" v2="147" v3="153"/>
<face v1="146" v2="153" v3="152"/>
<face v1="147" v2="148" v3="154"/>
<face v1="147" v2="154" v3="153"/>
<face v1="148" v2="144" v3="150"/>
<face v1="148" v2="150" v3="154"/>
<face v1="150" v2="149" v3="155"/>
<face v1="150" v2="155" v3="156"/>
<face v1="149" v2="151" v3="157"/>
<face v1="149" v2="157" v3="155"/>
<face v1="151" v2="152" v3="158"/>
<face v1="151" v2="158" v3="157"/>
<face v1="152" v2="153" v3="159"/>
<face v1="152" v2="159" v3="158"/>
<face v1="153" v2="154" v3="160"/>
<face v1="153" v2="160" v3="159"/>
<face v1="154" v2="150" v3="156"/>
<face v1="154" v2="156" v3="160"/>
<face v1="156" v2="155" v3="161"/>
<face v1="156" v2="161" v3="162"/>
<face v1="155" v2="157" v3="163"/>
<face v1="155" v2="163" v3="161"/>
<face v1="157" v2="158" v3="164"/>
<face v1="157" v2="164" v3="163"/>
<face v1="158" v2="159" v3="165"/>
<face v1="158" v2="165" v3="164"/>
<face v1="159" v2="160" v3="166"/>
<face v1="159" v2="166" v3="165"/>
<face v1="160" v2="156" v3="162"/>
<face v1="160" v2="162" v3="166"/>
<face v1="162" v2="161" v3="167"/>
<face v1="161" v2="163" v3="167"/>
<face v1="163" v2="164" v3="167"/>
<face v1="164" v2="165" v3="167"/>
<face v1="165" v2="166" v3="167"/>
<face v1="166" v2="162" v3="167"/>
<face v1="168" v2="169" v3="170"/>
<face v1="168" v2="171" v3="169"/>
<face v1="168" v2="172" v3="171"/>
<face v1="168" v2="173" v3="172"/>
<face v1="168" v2="174" v3="173"/>
<face v1="168" v2="170" v3="174"/>
<face v1="170" v2="169" v3="175"/>
<face v1="170" v2="175" v3="176"/>
<face v1="169" v2="171" v3="177"/>
<face v1="169" v2="177" v3="175"/>
<face v1="171" v2="172" v3="178"/>
<face v1="171" v2="178" v3="177"/>
<face v1="172" v2="173" v3="179"/>
<face v1="172" v2="179" v3="178"/>
<face v1="173" v2="174" v3="180"/>
<face v1="173" v2="180" v3="179"/>
<face v1="174" v2="170" v3="176"/>
<face v1="174" v2="176" v3="180"/>
<face v1="176" v2="175" v3="181"/>
<face v1="176" v2="181" v3="182"/>
<face v1="175" v2="177" v3="183"/>
<face v1="175" v2="183" v3="181"/>
<face v1="177" v2="178" v3="184"/>
<face v1="177" v2="184" v3="183"/>
<face v1="178" v2="179" v3="185"/>
<face v1="178" v2="185" v3="184"/>
<face v1="179" v2="180" v3="186"/>
<face v1="179" v2="186" v3="185"/>
<face v1="180" v2="176" v3="182"/>
<face v1="180" v2="182" v3="186"/>
<face v1="182" v2="181" v3="187"/>
<face v1="182" v2="187" v3="188"/>
<face v1="181" v2="183" v3="189"/>
<face v1="181" v2="189" v3="187"/>
<face v1="183" v2="184" v3="190"/>
<face v1="183" v2="190" v3="189"/>
<face v1="184" v2="185" v3="191"/>
<face v1="184" v2="191" v3="190"/>
<face v1="185" v2="186" v3="192"/>
<face v1="185" v2="192" v3="191"/>
<face v1="186" v2="182" v3="188"/>
<face v1="186" v2="188" v3="192"/>
<face v1="188" v2="187" v3="193"/>
<face v1="188" v2="193" v3="194"/>
<face v1="187" v2="189" v3="195"/>
<face v1="187" v2="195" v3="193"/>
<face v1="189" v2="190" v3="196"/>
<face v1="189" v2="196" v3="195"/>
<face v1="190" v2="191" v3="197"/>
<face v1="190" v2="197" v3="196"/>
<face v1="191" v2="192" v3="198"/>
<face v1="191" v2="198" v3="197"/>
<face v1="192" v2="188" v3="194"/>
<face v1="192" v2="194" v3="198"/>
<face v1="194" v2="193" v3="199"/>
<face v1="194" v2="199" v3="200"/>
<face v1="193" v2="195" v3="201"/>
<face v1="193" v2="201" v3="199"/>
<face v1="195" v2="196" v3="202"/>
<face v1="195" v2="202" v3="201"/>
<face v1="196" v2="197" v3="203"/>
<face v1="196" v2="203" v3="202"/>
<face v1="197" v2="198" v3="204"/>
<face v1="197" v2="204" v3="203"/>
<face v1="198" v2="194" v3="200"/>
<face v1="198" v2="200" v3="204"/>
<face v1="205" v2="206" v3="207"/>
<face v1="205" v2="207" v3="208"/>
<face v1="206" v2="209" v3="210"/>
<face v1="206" v2="210" v3="207"/>
<face v1="209" v2="211" v3="212"/>
<face v1="209" v2="212" v3="210"/>
<face v1="211" v2="213" v3="214"/>
<face v1="211" v2="214" v3="212"/>
<face v1="213" v2="215" v3="216"/>
<face v1="213" v2="216" v3="214"/>
<face v1="215" v2="205" v3="208"/>
<face v1="215" v2="208" v3="216"/>
<face v1="208" v2="207" v3="217"/>
<face v1="208" v2="217" v3="218"/>
<face v1="207" v2="210" v3="219"/>
<face v1="207" v2="219" v3="217"/>
<face v1="210" v2="212" v3="220"/>
<face v1="210" v2="220" v3="219"/>
<face v1="212" v2="214" v3="221"/>
<face v1="212" v2="221" v3="220"/>
<face v1="214" v2="216" v3="222"/>
<face v1="214" v2="222" v3="221"/>
<face v1="216" v2="208" v3="218"/>
<face v1="216" v2="218" v3="222"/>
<face v1="218" v2="217" v3="223"/>
<face v1="218" v2="223" v3="224"/>
<face v1="217" v2="219" v3="225"/>
<face v1="217" v2="225" v3="223"/>
<face v1="219" v2="220" v3="226"/>
<face v1="219" v2="226" v3="225"/>
<face v1="220" v2="221" v3="227"/>
<face v1="220" v2="227" v3="226"/>
<face v1="221" v2="222" v3="228"/>
<face v1="221" v2="228" v3="227"/>
<face v1="222" v2="218" v3="224"/>
<face v1="222" v2="224" v3="228"/>
<face v1="224" v2="223" v3="229"/>
<face v1="224" v2="229" v3="230"/>
<face v1="223" v2="225" v3="231"/>
<face v1="223" v2="231" v3="229"/>
<face v1="225" v2="226" v3="232"/>
<face v1="225" v2="232" v3="231"/>
<face v1="226" v2="227" v3="233"/>
<face v1="226" v2="233" v3="232"/>
<face v1="227" v2="228" v3="234"/>
<face v1="227" v2="234" v3="233"/>
<face v1="228" v2="224" v3="230"/>
<face v1="228" v2="230" v3="234"/>
<face v1="230" v2="229" v3="235"/>
<face v1="230" v2="235" v3="236"/>
<face v1="229" v2="231" v3="237"/>
<face v1="229" v2="237" v3="235"/>
<face v1="231" v2="232" v3="238"/>
<face v1="231" v2="238" v3="237"/>
<face v1="232" v2="233" v3="239"/>
<face v1="232" v2="239" v3="238"/>
<face v1="233" v2="234" v3="240"/>
<face v1="233" v2="240" v3="239"/>
<face v1="234" v2="230" v3="236"/>
<face v1="234" v2="236" v3="240"/>
<face v1="236" v2="235" v3="241"/>
<face v1="235" v2="237" v3="241"/>
<face v1="237" v2="238" v3="241"/>
<face v1="238" v2="239" v3="241"/>
<face v1="239" v2="240" v3="241"/>
<face v1="240" v2="236" v3="241"/>
<face v1="242" v2="243" v3="244"/>
<face v1="242" v2="245" v3="243"/>
<face v1="242" v2="246" v3="245"/>
<face v1="242" v2="247" v3="246"/>
<face v1="242" v2="248" v3="247"/>
<face v1="242" v2="244" v3="248"/>
<face v1="244" v2="243" v3="249"/>
<face v1="244" v2="249" v3="250"/>
<face v1="243" v2="245" v3="251"/>
<face v1="243" v2="251" v3="249"/>
<face v1="245" v2="246" v3="252"/>
<face v1="245" v2="252" v3="251"/>
<face v1="246" v2="247" v3="253"/>
<face v1="246" v2="253" v3="252"/>
<face v1="247" v2="248" v3="254"/>
<face v1="247" v2="254" v3="253"/>
<face v1="248" v2="244" v3="250"/>
<face v1="248" v2="250" v3="254"/>
<face v1="250" v2="249" v3="255"/>
<face v1="250" v2="255" v3="256"/>
<face v1="249" v2="251" v3="257"/>
<face v1="249" v2="257" v3="255"/>
<face v1="251" v2="252" v3="258"/>
<face v1="251" v2="258" v3="257"/>
<face v1="252" v2="253" v3="259"/>
<face v1="252" v2="259" v3="258"/>
<face v1="253" v2="254" v3="260"/>
<face v1="253" v2="260" v3="259"/>
<face v1="254" v2="250" v3="256"/>
<face v1="254" v2="256" v3="260"/>
<face v1="256" v2="255" v3="261"/>
<face v1="256" v2="261" v3="262"/>
<face v1="255" v2="257" v3="263"/>
<face v1="255" v2="263" v3="261"/>
<face v1="257" v2="258" v3="264"/>
<face v1="257" v2="264" v3="263"/>
<face v1="258" v2="259" v3="265"/>
<face v1="258" v2="265" v3="264"/>
<face v1="259" v2="260" v3="266"/>
<face v1="259" v2="266" v3="265"/>
<face v1="260" v2="256" v3="262"/>
<face v1="260" v2="262" v3="266"/>
<face v1="262" v2="261" v3="267"/>
<face v1="262" v2="267" v3="268"/>
<face v1="261" v2="263" v3="269"/>
<face v1="261" v2="269" v3="267"/>
<face v1="263" v2="264" v3="270"/>
<face v1="263" v2="270" v3="269"/>
<face v1="264" v2="265" v3="271"/>
<face v1="264" v2="271" v3="270"/>
<face v1="265" v2="266" v3="272"/>
<face v1="265" v2="272" v3="271"/>
<face v1="266" v2="262" v3="268"/>
<face v1="266" v2="268" v3="272"/>
<face v1="268" v2="267" v3="273"/>
<face v1="268" v2="273" v3="274"/>
<face v1="267" v2="269" v3="275"/>
<face v1="267" v2="275" v3="273"/>
<face v1="269" v2="270" v3="276"/>
<face v1="269" v2="276" v3="275"/>
<face v1="270" v2="271" v3="277"/>
<face v1="270" v2="277" v3="276"/>
<face v1="271" v2="272" v3="278"/>
<face v1="271" v2="278" v3="277"/>
<face v1="272" v2="268" v3="274"/>
<face v1="272" v2="274" v3="278"/>
</faces>
<geometry vertexcount="279">
<vertexbuffer positions="true" normals="true" texture_coords="1">
<vertex><position x="0" y="0.33" z="0"/><normal x="0" y="-1" z="0"/><texcoord u="0" v="0.92"/></vertex>
<vertex><position x="-0.075" y="0.36" z="-0.13"/><normal x="-0.241" y="-0.876" z="-0.417"/><texcoord u="0.083" v="0.893"/></vertex>
<vertex><position x="0" y="0.36" z="-0.15"/><normal x="0" y="-0.876" z="-0.482"/><texcoord u="0" v="0.893"/></vertex>
<vertex><position x="0" y="0.33" z="0"/><normal x="0" y="-1" z="0"/><texcoord u="0.083" v="0.92"/></vertex>
<vertex><position x="-0.13" y="0.36" z="-0.075"/><normal x="-0.417" y="-0.876" z="-0.24"/><texcoord u="0.167" v="0.893"/></vertex>
<vertex><position x="0" y="0.33" z="0"/><normal x="0" y="-1" z="0"/><texcoord u="0.167" v="0.92"/></vertex>
<vertex><position x="-0.15" y="0.36" z="0"/><normal x="-0.482" y="-0.876" z="0"/><texcoord u="0.25" v="0.893"/></vertex>
<vertex><position x="0" y="0.33" z="0"/><normal x="0" y="-1" z="0"/><texcoord u="0.25" v="0.92"/></vertex>
<vertex><position x="-0.13" y="0.36" z="0.075"/><normal x="-0.417" y="-0.876" z="0.241"/><texcoord u="0.333" v="0.893"/></vertex>
<vertex><position x="0" y="0.33" z="0"/><normal x="0" y="-1" z="0"/><texcoord u="0.333" v="0.92"/></vertex>
<vertex><position x="-0.075" y="0.36" z="0.13"/><normal x="-0.24" y="-0.876" z="0.417"/><texcoord u="0.417" v="0.893"/></vertex>
<vertex><position x="0" y="0.33" z="0"/><normal x="0" y="-1" z="0"/><texcoord u="0.417" v="0.92"/></vertex>
<vertex><position x="0" y="0.36" z="0.15"/><normal x="0" y="-0.876" z="0.482"/><texcoord u="0.5" v="0.893"/></vertex>
<vertex><position x="0" y="0.33" z="0"/><normal x="0" y="-1" z="0"/><texcoord u="0.5" v="0.92"/></vertex>
<vertex><position x="0.075" y="0.36" z="0.13"/><normal x="0.241" y="-0.876" z="0.417"/><texcoord u="0.583" v="0.893"/></vertex>
<vertex><position x="0" y="0.33" z="0"/><normal x="0" y="-1" z="0"/><texcoord u="0.583" v="0.92"/></vertex>
<vertex><position x="0.13" y="0.36" z="0.075"/><normal x="0.417" y="-0.876" z="0.24"/><texcoord u="0.667" v="0.893"/></vertex>
<vertex><position x="0" y="0.33" z="0"/><normal x="0" y="-1" z="0"/><texcoord u="0.667" v="0.92"/></vertex>
<vertex><position x="0.15" y="0.36" z="0"/><normal x="0.482" y="-0.876" z="0"/><texcoord u="0.75" v="0.893"/></vertex>
<vertex><position x="0" y="0.33" z="0"/><normal x="0" y="-1" z="0"/><texcoord u="0.75" v="0.92"/></vertex>
<vertex><position x="0.13" y="0.36" z="-0.075"/><normal x="0.417" y="-0.876" z="-0.241"/><texcoord u="0.833" v="0.893"/></vertex>
<vertex><position x="0" y="0.33" z="0"/><normal x="0" y="-1" z="0"/><texcoord u="0.833" v="0.92"/></vertex>
<vertex><position x="0.075" y="0.36" z="-0.13"/><normal x="0.24" y="-0.876" z="-0.417"/><texcoord u="0.917" v="0.893"/></vertex>
<vertex><position x="0" y="0.33" z="0"/><normal x="0" y="-1" z="0"/><texcoord u="0.917" v="0.92"/></vertex>
<vertex><position x="0" y="0.36" z="-0.15"/><normal x="0" y="-0.876" z="-0.482"/><texcoord u="1" v="0.893"/></vertex>
<vertex><position x="-0.125" y="0.45" z="-0.217"/><normal x="-0.436" y="-0.487" z="-0.757"/><texcoord u="0.083" v="0.812"/></vertex>
<vertex><position x="0" y="0.45" z="-0.25"/><normal x="0" y="-0.488" z="-0.873"/><texcoord u="0" v="0.812"/></vertex>
<vertex><position x="-0.217" y="0.45" z="-0.125"/><normal x="-0.757" y="-0.488" z="-0.436"/><texcoord u="0.167" v="0.812"/></vertex>
<vertex><position x="-0.25" y="0.45" z="0"/><normal x="-0.873" y="-0.488" z="0"/><texcoord u="0.25" v="0.812"/></vertex>
<vertex><position x="-0.217" y="0.45" z="0.125"/><normal x="-0.757" y="-0.487" z="0.436"/><texcoord u="0.333" v="0.812"/></vertex>
<vertex><position x="-0.125" y="0.45" z="0.217"/><normal x="-0.436" y="-0.488" z="0.757"/><texcoord u="0.417" v="0.812"/></vertex>
<vertex><position x="0" y="0.45" z="0.25"/><normal x="0" y="-0.488" z="0.873"/><texcoord u="0.5" v="0.812"/></vertex>
<vertex><position x="0.125" y="0.45" z="0.217"/><normal x="0.436" y="-0.487" z="0.757"/><texcoord u="0.583" v="0.812"/></vertex>
<vertex><position x="0.217" y="0.45" z="0.125"/><normal x="0.757" y="-0.488" z="0.436"/><texcoord u="0.667" v="0.812"/></vertex>
<vertex><position x="0.25" y="0.45" z="0"/><normal x="0.873" y="-0.488" z="0"/><texcoord u="0.75" v="0.812"/></vertex>
<vertex><position x="0.217" y="0.45" z="-0.125"/><normal x="0.757" y="-0.487" z="-0.436"/><texcoord u="0.833" v="0.812"/></vertex>
<vertex><position x="0.125" y="0.45" z="-0.217"/><normal x="0.436" y="-0.488" z="-0.757"/><texcoord u="0.917" v="0.812"/></vertex>
<vertex><position x="0" y="0.45" z="-0.25"/><normal x="0" y="-0.488" z="-0.873"/><texcoord u="1" v="0.812"/></vertex>
<vertex><position x="-0.142" y="0.6" z="-0.247"/><normal x="-0.498" y="-0.055" z="-0.865"/><texcoord u="0.083" v="0.677"/></vertex>
<vertex><position x="0" y="0.6" z="-0.285"/><normal x="0" y="-0.056" z="-0.998"/><texcoord u="0" v="0.677"/></vertex>
<vertex><position x="-0.247" y="0.6" z="-0.142"/><normal x="-0.865" y="-0.055" z="-0.499"/><texcoord u="0.167" v="0.677"/></vertex>
<vertex><position x="-0.285" y="0.6" z="0"/><normal x="-0.998" y="-0.056" z="0"/><texcoord u="0.25" v="0.677"/></vertex>
<vertex><position x="-0.247" y="0.6" z="0.142"/><normal x="-0.865" y="-0.055" z="0.498"/><texcoord u="0.333" v="0.677"/></vertex>
<vertex><position x="-0.142" y="0.6" z="0.247"/><normal x="-0.499" y="-0.055" z="0.865"/><texcoord u="0.417" v="0.677"/></vertex>
<vertex><position x="0" y="0.6" z="0.285"/><normal x="0" y="-0.056" z="0.998"/><texcoord u="0.5" v="0.677"/></vertex>
<vertex><position x="0.142" y="0.6" z="0.247"/><normal x="0.498" y="-0.055" z="0.865"/><texcoord u="0.583" v="0.677"/></vertex>
<vertex><position x="0.247" y="0.6" z="0.142"/><normal x="0.865" y="-0.055" z="0.499"/><texcoord u="0.667" v="0.677"/></vertex>
<vertex><position x="0.285" y="0.6" z="0"/><normal x="0.998" y="-0.056" z="0"/><texcoord u="0.75" v="0.677"/></vertex>
<vertex><position x="0.247" y="0.6" z="-0.142"/><normal x="0.865" y="-0.055" z="-0.498"/><texcoord u="0.833" v="0.677"/></vertex>
<vertex><position x="0.142" y="0.6" z="-0.247"/><normal x="0.499" y="-0.055" z="-0.865"/><texcoord u="0.917" v="0.677"/></vertex>
<vertex><position x="0" y="0.6" z="-0.285"/><normal x="0" y="-0.056" z="-0.998"/><texcoord u="1" v="0.677"/></vertex>
<vertex><position x="-0.13" y="0.82" z="-0.225"/><normal x="-0.498" y="0.11" z="-0.86"/><texcoord u="0.083" v="0.479"/></vertex>
<vertex><position x="0" y="0.82" z="-0.26"/><normal x="0" y="0.11" z="-0.994"/><texcoord u="0" v="0.479"/></vertex>
<vertex><position x="-0.225" y="0.82" z="-0.13"/><normal x="-0.86" y="0.11" z="-0.498"/><texcoord u="0.167" v="0.479"/></vertex>
<vertex><position x="-0.26" y="0.82" z="0"/><normal x="-0.994" y="0.11" z="0"/><texcoord u="0.25" v="0.479"/></vertex>
<vertex><position x="-0.225" y="0.82" z="0.13"/><normal x="-0.86" y="0.11" z="0.498"/><texcoord u="0.333" v="0.479"/></vertex>
<vertex><position x="-0.13" y="0.82" z="0.225"/><normal x="-0.498" y="0.11" z="0.86"/><texcoord u="0.417" v="0.479"/></vertex>
<vertex><position x="0" y="0.82" z="0.26"/><normal x="0" y="0.11" z="0.994"/><texcoord u="0.5" v="0.479"/></vertex>
<vertex><position x="0.13" y="0.82" z="0.225"/><normal x="0.498" y="0.11" z="0.86"/><texcoord u="0.583" v="0.479"/></vertex>
<vertex><position x="0.225" y="0.82" z="0.13"/><normal x="0.86" y="0.11" z="0.498"/><texcoord u="0.667" v="0.479"/></vertex>
<vertex><position x="0.26" y="0.82" z="0"/><normal x="0.994" y="0.11" z="0"/><texcoord u="0.75" v="0.479"/></vertex>
<vertex><position x="0.225" y="0.82" z="-0.13"/><normal x="0.86" y="0.11" z="-0.498"/><texcoord u="0.833" v="0.479"/></vertex>
<vertex><position x="0.13" y="0.82" z="-0.225"/><normal x="0.498" y="0.11" z="-0.86"/><texcoord u="0.917" v="0.479"/></vertex>
<vertex><position x="0" y="0.82" z="-0.26"/><normal x="0" y="0.11" z="-0.994"/><texcoord u="1" v="0.479"/></vertex>
<vertex><position x="-0.116" y="1.08" z="-0.201"/><normal x="-0.492" y="0.18" z="-0.852"/><texcoord u="0.083" v="0.244"/></vertex>
<vertex><position x="0" y="1.08" z="-0.232"/><normal x="0" y="0.18" z="-0.984"/><texcoord u="0" v="0.244"/></vertex>
<vertex><position x="-0.201" y="1.08" z="-0.116"/><normal x="-0.852" y="0.18" z="-0.492"/><texcoord u="0.167" v="0.244"/></vertex>
<vertex><position x="-0.232" y="1.08" z="0"/><normal x="-0.984" y="0.18" z="0"/><texcoord u="0.25" v="0.244"/></vertex>
<vertex><position x="-0.201" y="1.08" z="0.116"/><normal x="-0.852" y="0.18" z="0.492"/><texcoord u="0.333" v="0.244"/></vertex>
<vertex><position x="-0.116" y="1.08" z="0.201"/><normal x="-0.492" y="0.18" z="0.852"/><texcoord u="0.417" v="0.244"/></vertex>
<vertex><position x="0" y="1.08" z="0.232"/><normal x="0" y="0.18" z="0.984"/><texcoord u="0.5" v="0.244"/></vertex>
<vertex><position x="0.116" y="1.08" z="0.201"/><normal x="0.492" y="0.18" z="0.852"/><texcoord u="0.583" v="0.244"/></vertex>
<vertex><position x="0.201" y="1.08" z="0.116"/><normal x="0.852" y="0.18" z="0.492"/><texcoord u="0.667" v="0.244"/></vertex>
<vertex><position x="0.232" y="1.08" z="0"/><normal x="0.984" y="0.18" z="0"/><texcoord u="0.75" v="0.244"/></vertex>
<vertex><position x="0.201" y="1.08" z="-0.116"/><normal x="0.852" y="0.18" z="-0.492"/><texcoord u="0.833" v="0.244"/></vertex>
<vertex><position x="0.116" y="1.08" z="-0.201"/><normal x="0.492" y="0.18" z="-0.852"/><texcoord u="0.917" v="0.244"/></vertex>
<vertex><position x="0" y="1.08" z="-0.232"/><normal x="0" y="0.18" z="-0.984"/><texcoord u="1" v="0.244"/></vertex>
<vertex><position x="-0.097" y="1.22" z="-0.169"/><normal x="-0.444" y="0.456" z="-0.771"/><texcoord u="0.083" v="0.118"/></vertex>
<vertex><position x="0" y="1.22" z="-0.195"/><normal x="0" y="0.457" z="-0.889"/><texcoord u="0" v="0.118"/></vertex>
<vertex><position x="-0.169" y="1.22" z="-0.097"/><normal x="-0.771" y="0.457" z="-0.444"/><texcoord u="0.167" v="0.118"/></vertex>
<vertex><position x="-0.195" y="1.22" z="0"/><normal x="-0.889" y="0.457" z="0"/><texcoord u="0.25" v="0.118"/></vertex>
<vertex><position x="-0.169" y="1.22" z="0.097"/><normal x="-0.771" y="0.456" z="0.444"/><texcoord u="0.333" v="0.118"/></vertex>
<vertex><position x="-0.097" y="1.22" z="0.169"/><normal x="-0.444" y="0.457" z="0.771"/><texcoord u="0.417" v="0.118"/></vertex>
<vertex><position x="0" y="1.22" z="0.195"/><normal x="0" y="0.457" z="0.889"/><texcoord u="0.5" v="0.118"/></vertex>
<vertex><position x="0.097" y="1.22" z="0.169"/><normal x="0.444" y="0.456" z="0.771"/><texcoord u="0.583" v="0.118"/></vertex>
<vertex><position x="0.169" y="1.22" z="0.097"/><normal x="0.771" y="0.457" z="0.444"/><texcoord u="0.667" v="0.118"/></vertex>
<vertex><position x="0.195" y="1.22" z="0"/><normal x="0.889" y="0.457" z="0"/><texcoord u="0.75" v="0.118"/></vertex>
<vertex><position x="0.169" y="1.22" z="-0.097"/><normal x="0.771" y="0.456" z="-0.444"/><texcoord u="0.833" v="0.118"/></vertex>
<vertex><position x="0.097" y="1.22" z="-0.169"/><normal x="0.444" y="0.457" z="-0.771"/><texcoord u="0.917" v="0.118"/></vertex>
<vertex><position x="0" y="1.22" z="-0.195"/><normal x="0" y="0.457" z="-0.889"/><texcoord u="1" v="0.118"/></vertex>
<vertex><position x="-0.058" y="1.31" z="-0.1"/><normal x="-0.278" y="0.83" z="-0.483"/><texcoord u="0.083" v="0.037"/></vertex>
<vertex><position x="0" y="1.31" z="-0.115"/><normal x="0.001" y="0.832" z="-0.555"/><texcoord u="0" v="0.037"/></vertex>
<vertex><position x="-0.1" y="1.31" z="-0.058"/><normal x="-0.484" y="0.83" z="-0.277"/><texcoord u="0.167" v="0.037"/></vertex>
<vertex><position x="-0.115" y="1.31" z="0"/><normal x="-0.555" y="0.832" z="-0.001"/><texcoord u="0.25" v="0.037"/></vertex>
<vertex><position x="-0.1" y="1.31" z="0.058"/><normal x="-0.483" y="0.83" z="0.278"/><texcoord u="0.333" v="0.037"/></vertex>
<vertex><position x="-0.058" y="1.31" z="0.1"/><normal x="-0.277" y="0.83" z="0.484"/><texcoord u="0.417" v="0.037"/></vertex>
<vertex><position x="0" y="1.31" z="0.115"/><normal x="-0.001" y="0.832" z="0.555"/><texcoord u="0.5" v="0.037"/></vertex>
<vertex><position x="0.058" y="1.31" z="0.1"/><normal x="0.278" y="0.83" z="0.483"/><texcoord u="0.583" v="0.037"/></vertex>
<vertex><position x="0.1" y="1.31" z="0.058"/><normal x="0.484" y="0.83" z="0.277"/><texcoord u="0.667" v="0.037"/></vertex>
<vertex><position x="0.115" y="1.31" z="0"/><normal x="0.555" y="0.832" z="0.001"/><texcoord u="0.75" v="0.037"/></vertex>
<vertex><position x="0.1" y="1.31" z="-0.058"/><normal x="0.483" y="0.83" z="-0.278"/><texcoord u="0.833" v="0.037"/></vertex>
<vertex><position x="0.058" y="1.31" z="-0.1"/><normal x="0.277" y="0.83" z="-0.484"/><texcoord u="0.917" v="0.037"/></vertex>
<vertex><position x="0" y="1.31" z="-0.115"/><normal x="0.001" y="0.832" z="-0.555"/><texcoord u="1" v="0.037"/></vertex>
<vertex><position x="0" y="1.34" z="0"/><normal x="0" y="1" z="0"/><texcoord u="0.083" v="0.01"/></vertex>
<vertex><position x="0" y="1.34" z="0"/><normal x="0" y="1" z="0"/><texcoord u="0.167" v="0.01"/></vertex>
<vertex><position x="0" y="1.34" z="0"/><normal x="0" y="1" z="0"/><texcoord u="0.25" v="0.01"/></vertex>
<vertex><position x="0" y="1.34" z="0"/><normal x="0" y="1" z="0"/><texcoord u="0.333" v="0.01"/></vertex>
<vertex><position x="0" y="1.34" z="0"/><normal x="0" y="1" z="0"/><texcoord u="0.417" v="0.01"/></vertex>
<vertex><position x="0" y="1.34" z="0"/><normal x="0" y="1" z="0"/><texcoord u="0.5" v="0.01"/></vertex>
<vertex><position x="0" y="1.34" z="0"/><normal x="0" y="1" z="0"/><texcoord u="0.583" v="0.01"/></vertex>
<vertex><position x="0" y="1.34" z="0"/><normal x="0" y="1" z="0"/><texcoord u="0.667" v="0.01"/></vertex>
<vertex><position x="0" y="1.34" z="0"/><normal x="0" y="1" z="0"/><texcoord u="0.75" v="0.01"/></vertex>
<vertex><position x="0" y="1.34" z="0"/><normal x="0" y="1" z="0"/><texcoord u="0.833" v="0.01"/></vertex>
<vertex><position x="0" y="1.34" z="0"/><normal x="0" y="1" z="0"/><texcoord u="0.917" v="0.01"/></vertex>
<vertex><position x="0" y="1.34" z="0"/><normal x="0" y="1" z="0"/><texcoord u="1" v="0.01"/></vertex>
<vertex><position x="0" y="1.32" z="-0.055"/><normal x="-0.029" y="0.359" z="-0.933"/><texcoord u="0.875" v="0.97"/></vertex>
<vertex><position x="-0.052" y="1.32" z="-0.017"/><normal x="-0.859" y="0.438" z="-0.266"/><texcoord u="0.875" v="0.97"/></vertex>
<vertex><position x="-0.019" y="1.39" z="-0.009"/><normal x="-0.851" y="0.454" z="-0.262"/><texcoord u="0.875" v="0.97"/></vertex>
<vertex><position x="0.008" y="1.39" z="-0.028"/><normal x="-0.077" y="0.212" z="-0.974"/><texcoord u="0.875" v="0.97"/></vertex>
<vertex><position x="-0.032" y="1.32" z="0.044"/><normal x="-0.556" y="0.408" z="0.724"/><texcoord u="0.875" v="0.97"/></vertex>
<vertex><position x="-0.008" y="1.39" z="0.023"/><normal x="-0.571" y="0.373" z="0.731"/><texcoord u="0.875" v="0.97"/></vertex>
<vertex><position x="0.032" y="1.32" z="0.044"/><normal x="0.539" y="0.295" z="0.789"/><texcoord u="0.875" v="0.97"/></vertex>
<vertex><position x="0.024" y="1.39" z="0.023"/><normal x="0.504" y="-0.034" z="0.863"/><texcoord u="0.875" v="0.97"/></vertex>
<vertex><position x="0.052" y="1.32" z="-0.017"/><normal x="0.915" y="0.261" z="-0.308"/><texcoord u="0.875" v="0.97"/></vertex>
<vertex><position x="0.035" y="1.39" z="-0.009"/><normal x="0.915" y="-0.221" z="-0.338"/><texcoord u="0.875" v="0.97"/></vertex>
<vertex><position x="0.021" y="1.46" z="-0.011"/><normal x="-0.692" y="0.667" z="-0.276"/><texcoord u="0.875" v="0.97"/></vertex>
<vertex><position x="0.055" y="1.46" z="-0.036"/><normal x="0.118" y="0.338" z="-0.934"/><texcoord u="0.875" v="0.97"/></vertex>
<vertex><position x="0.034" y="1.46" z="0.029"/><normal x="-0.393" y="0.531" z="0.751"/><texcoord u="0.875" v="0.97"/></vertex>
<vertex><position x="0.076" y="1.46" z="0.029"/><normal x="0.628" y="0.188" z="0.755"/><texcoord u="0.875" v="0.97"/></vertex>
<vertex><position x="0.089" y="1.46" z="-0.011"/><normal x="0.951" y="0.11" z="-0.288"/><texcoord u="0.875" v="0.97"/></vertex>
<vertex><position x="0.065" y="1.48" z="0"/><normal x="0.153" y="0.988" z="0.001"/><texcoord u="0.875" v="0.97"/></vertex>
<vertex><position x="0.2" y="0.81" z="-0.046"/><normal x="0.045" y="-0.022" z="-0.999"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="0.218" y="0.846" z="-0.023"/><normal x="0.432" y="0.75" z="-0.501"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="0.394" y="0.748" z="-0.018"/><normal x="0.423" y="0.755" z="-0.5"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="0.38" y="0.72" z="-0.036"/><normal x="0.036" y="-0.018" z="-0.999"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="0.218" y="0.846" z="0.023"/><normal x="0.432" y="0.75" z="0.501"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="0.394" y="0.748" z="0.018"/><normal x="0.423" y="0.755" z="0.5"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="0.2" y="0.81" z="0.046"/><normal x="0.045" y="-0.022" z="0.999"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="0.38" y="0.72" z="0.036"/><normal x="0.036" y="-0.018" z="0.999"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="0.182" y="0.774" z="0.023"/><normal x="-0.341" y="-0.795" z="0.501"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="0.366" y="0.692" z="0.018"/><normal x="-0.35" y="-0.792" z="0.5"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="0.182" y="0.774" z="-0.023"/><normal x="-0.341" y="-0.795" z="-0.501"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="0.366" y="0.692" z="-0.018"/><normal x="-0.35" y="-0.792" z="-0.5"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="0.512" y="0.685" z="-0.016"/><normal x="-0.157" y="0.89" z="-0.427"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="0.5" y="0.66" z="-0.032"/><normal x="-0.521" y="0.254" z="-0.815"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="0.512" y="0.685" z="0.016"/><normal x="-0.158" y="0.892" z="0.423"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="0.5" y="0.66" z="0.032"/><normal x="-0.524" y="0.256" z="0.812"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="0.488" y="0.635" z="0.016"/><normal x="-0.869" y="-0.314" z="0.382"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="0.488" y="0.635" z="-0.016"/><normal x="-0.867" y="-0.313" z="-0.388"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="0.516" y="0.687" z="-0.018"/><normal x="-0.32" y="0.86" z="-0.397"/><texcoord u="0.125" v="0.97"/></vertex>
<vertex><position x="0.502" y="0.659" z="-0.036"/><normal x="-0.561" y="0.254" z="-0.788"/><texcoord u="0.125" v="0.97"/></vertex>
<vertex><position x="0.516" y="0.687" z="0.018"/><normal x="-0.305" y="0.852" z="0.426"/><texcoord u="0.125" v="0.97"/></vertex>
<vertex><position x="0.502" y="0.659" z="0.036"/><normal x="-0.537" y="0.294" z="0.791"/><texcoord u="0.125" v="0.97"/></vertex>
<vertex><position x="0.488" y="0.631" z="0.018"/><normal x="-0.904" y="-0.208" z="0.374"/><texcoord u="0.125" v="0.97"/></vertex>
<vertex><position x="0.488" y="0.631" z="-0.018"/><normal x="-0.89" y="-0.21" z="-0.404"/><texcoord u="0.125" v="0.97"/></vertex>
<vertex><position x="0.573" y="0.693" z="-0.027"/><normal x="0.188" y="0.837" z="-0.514"/><texcoord u="0.125" v="0.97"/></vertex>
<vertex><position x="0.545" y="0.637" z="-0.054"/><normal x="-0.131" y="0.051" z="-0.99"/><texcoord u="0.125" v="0.97"/></vertex>
<vertex><position x="0.573" y="0.693" z="0.027"/><normal x="0.179" y="0.836" z="0.519"/><texcoord u="0.125" v="0.97"/></vertex>
<vertex><position x="0.545" y="0.637" z="0.054"/><normal x="-0.124" y="0.068" z="0.99"/><texcoord u="0.125" v="0.97"/></vertex>
<vertex><position x="0.517" y="0.582" z="0.027"/><normal x="-0.559" y="-0.652" z="0.512"/><texcoord u="0.125" v="0.97"/></vertex>
<vertex><position x="0.517" y="0.582" z="-0.027"/><normal x="-0.563" y="-0.644" z="-0.518"/><texcoord u="0.125" v="0.97"/></vertex>
<vertex><position x="0.635" y="0.655" z="-0.024"/><normal x="0.745" y="0.461" z="-0.483"/><texcoord u="0.125" v="0.97"/></vertex>
<vertex><position x="0.61" y="0.605" z="-0.048"/><normal x="0.383" y="-0.191" z="-0.904"/><texcoord u="0.125" v="0.97"/></vertex>
<vertex><position x="0.635" y="0.655" z="0.024"/><normal x="0.745" y="0.461" z="0.483"/><texcoord u="0.125" v="0.97"/></vertex>
<vertex><position x="0.61" y="0.605" z="0.048"/><normal x="0.384" y="-0.19" z="0.904"/><texcoord u="0.125" v="0.97"/></vertex>
<vertex><position x="0.585" y="0.555" z="0.024"/><normal x="0.077" y="-0.873" z="0.483"/><texcoord u="0.125" v="0.97"/></vertex>
<vertex><position x="0.585" y="0.555" z="-0.024"/><normal x="0.076" y="-0.872" z="-0.484"/><texcoord u="0.125" v="0.97"/></vertex>
<vertex><position x="0.645" y="0.587" z="0"/><normal x="0.893" y="-0.45" z="0"/><texcoord u="0.125" v="0.97"/></vertex>
<vertex><position x="0.12" y="0" z="0.04"/><normal x="0" y="-1" z="0"/><texcoord u="0.625" v="0.97"/></vertex>
<vertex><position x="0.049" y="0" z="-0.024"/><normal x="-0.727" y="-0.597" z="-0.338"/><texcoord u="0.625" v="0.97"/></vertex>
<vertex><position x="0.12" y="0" z="-0.087"/><normal x="0.005" y="-0.529" z="-0.849"/><texcoord u="0.625" v="0.97"/></vertex>
<vertex><position x="0.049" y="0" z="0.104"/><normal x="-0.727" y="-0.594" z="0.344"/><texcoord u="0.625" v="0.97"/></vertex>
<vertex><position x="0.12" y="0" z="0.167"/><normal x="-0.003" y="-0.528" z="0.849"/><texcoord u="0.625" v="0.97"/></vertex>
<vertex><position x="0.191" y="0" z="0.104"/><normal x="0.728" y="-0.595" z="0.342"/><texcoord u="0.625" v="0.97"/></vertex>
<vertex><position x="0.191" y="0" z="-0.024"/><normal x="0.726" y="-0.595" z="-0.343"/><texcoord u="0.625" v="0.97"/></vertex>
<vertex><position x="0.052" y="0.065" z="-0.019"/><normal x="-0.904" y="0.197" z="-0.379"/><texcoord u="0.625" v="0.97"/></vertex>
<vertex><position x="0.12" y="0.065" z="-0.077"/><normal x="0.016" y="0.246" z="-0.969"/><texcoord u="0.625" v="0.97"/></vertex>
<vertex><position x="0.052" y="0.065" z="0.098"/><normal x="-0.82" y="0.394" z="0.416"/><texcoord u="0.625" v="0.97"/></vertex>
<vertex><position x="0.12" y="0.065" z="0.157"/><normal x="-0.006" y="0.481" z="0.877"/><texcoord u="0.625" v="0.97"/></vertex>
<vertex><position x="0.188" y="0.065" z="0.098"/><normal x="0.829" y="0.377" z="0.413"/><texcoord u="0.625" v="0.97"/></vertex>
<vertex><position x="0.188" y="0.065" z="-0.019"/><normal x="0.896" y="0.208" z="-0.393"/><texcoord u="0.625" v="0.97"/></vertex>
<vertex><position x="0.078" y="0.13" z="-0.024"/><normal x="-0.633" y="0.674" z="-0.382"/><texcoord u="0.625" v="0.97"/></vertex>
<vertex><position x="0.12" y="0.13" z="-0.048"/><normal x="0.042" y="0.683" z="-0.729"/><texcoord u="0.625" v="0.97"/></vertex>
<vertex><position x="0.078" y="0.13" z="0.024"/><normal x="-0.599" y="0.775" z="0.203"/><texcoord u="0.625" v="0.97"/></vertex>
<vertex><position x="0.12" y="0.13" z="0.048"/><normal x="-0.025" y="0.899" z="0.437"/><texcoord u="0.625" v="0.97"/></vertex>
<vertex><position x="0.162" y="0.13" z="0.024"/><normal x="0.602" y="0.777" z="0.185"/><texcoord u="0.625" v="0.97"/></vertex>
<vertex><position x="0.162" y="0.13" z="-0.024"/><normal x="0.629" y="0.645" z="-0.434"/><texcoord u="0.625" v="0.97"/></vertex>
<vertex><position x="0.085" y="0.132" z="-0.02"/><normal x="-0.596" y="0.725" z="-0.345"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="0.12" y="0.132" z="-0.04"/><normal x="0" y="0.722" z="-0.692"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="0.085" y="0.132" z="0.02"/><normal x="-0.595" y="0.725" z="0.345"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="0.12" y="0.132" z="0.04"/><normal x="0" y="0.722" z="0.692"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="0.155" y="0.132" z="0.02"/><normal x="0.596" y="0.725" z="0.345"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="0.155" y="0.132" z="-0.02"/><normal x="0.595" y="0.725" z="-0.345"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="0.083" y="0.24" z="-0.022"/><normal x="-0.863" y="-0.042" z="-0.504"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="0.12" y="0.24" z="-0.043"/><normal x="0" y="-0.043" z="-0.999"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="0.083" y="0.24" z="0.022"/><normal x="-0.863" y="-0.043" z="0.504"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="0.12" y="0.24" z="0.043"/><normal x="0" y="-0.043" z="0.999"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="0.157" y="0.24" z="0.022"/><normal x="0.863" y="-0.042" z="0.504"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="0.157" y="0.24" z="-0.022"/><normal x="0.863" y="-0.043" z="-0.504"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="0.073" y="0.43" z="-0.027"/><normal x="-0.864" y="-0.059" z="-0.499"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="0.12" y="0.43" z="-0.054"/><normal x="0" y="-0.057" z="-0.998"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="0.073" y="0.43" z="0.027"/><normal x="-0.865" y="-0.059" z="0.499"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="0.12" y="0.43" z="0.054"/><normal x="0" y="-0.057" z="0.998"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="0.167" y="0.43" z="0.027"/><normal x="0.864" y="-0.059" z="0.499"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="0.167" y="0.43" z="-0.027"/><normal x="0.865" y="-0.059" z="-0.499"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="-0.2" y="0.81" z="-0.046"/><normal x="-0.045" y="-0.022" z="-0.999"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="-0.182" y="0.774" z="-0.023"/><normal x="0.341" y="-0.795" z="-0.501"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="-0.366" y="0.692" z="-0.018"/><normal x="0.35" y="-0.792" z="-0.5"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="-0.38" y="0.72" z="-0.036"/><normal x="-0.036" y="-0.018" z="-0.999"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="-0.182" y="0.774" z="0.023"/><normal x="0.341" y="-0.795" z="0.501"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="-0.366" y="0.692" z="0.018"/><normal x="0.35" y="-0.792" z="0.5"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="-0.2" y="0.81" z="0.046"/><normal x="-0.045" y="-0.022" z="0.999"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="-0.38" y="0.72" z="0.036"/><normal x="-0.036" y="-0.018" z="0.999"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="-0.218" y="0.846" z="0.023"/><normal x="-0.432" y="0.75" z="0.501"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="-0.394" y="0.748" z="0.018"/><normal x="-0.423" y="0.755" z="0.5"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="-0.218" y="0.846" z="-0.023"/><normal x="-0.432" y="0.75" z="-0.501"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="-0.394" y="0.748" z="-0.018"/><normal x="-0.423" y="0.755" z="-0.5"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="-0.488" y="0.635" z="-0.016"/><normal x="0.869" y="-0.314" z="-0.382"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="-0.5" y="0.66" z="-0.032"/><normal x="0.524" y="0.256" z="-0.812"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="-0.488" y="0.635" z="0.016"/><normal x="0.867" y="-0.313" z="0.388"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="-0.5" y="0.66" z="0.032"/><normal x="0.521" y="0.254" z="0.815"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="-0.512" y="0.685" z="0.016"/><normal x="0.157" y="0.89" z="0.427"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="-0.512" y="0.685" z="-0.016"/><normal x="0.158" y="0.892" z="-0.423"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="-0.488" y="0.631" z="-0.018"/><normal x="0.904" y="-0.208" z="-0.374"/><texcoord u="0.125" v="0.97"/></vertex>
<vertex><position x="-0.502" y="0.659" z="-0.036"/><normal x="0.537" y="0.294" z="-0.791"/><texcoord u="0.125" v="0.97"/></vertex>
<vertex><position x="-0.488" y="0.631" z="0.018"/><normal x="0.89" y="-0.21" z="0.404"/><texcoord u="0.125" v="0.97"/></vertex>
<vertex><position x="-0.502" y="0.659" z="0.036"/><normal x="0.561" y="0.254" z="0.788"/><texcoord u="0.125" v="0.97"/></vertex>
<vertex><position x="-0.516" y="0.687" z="0.018"/><normal x="0.32" y="0.86" z="0.397"/><texcoord u="0.125" v="0.97"/></vertex>
<vertex><position x="-0.516" y="0.687" z="-0.018"/><normal x="0.305" y="0.852" z="-0.426"/><texcoord u="0.125" v="0.97"/></vertex>
<vertex><position x="-0.517" y="0.582" z="-0.027"/><normal x="0.559" y="-0.652" z="-0.512"/><texcoord u="0.125" v="0.97"/></vertex>
<vertex><position x="-0.545" y="0.637" z="-0.054"/><normal x="0.124" y="0.068" z="-0.99"/><texcoord u="0.125" v="0.97"/></vertex>
<vertex><position x="-0.517" y="0.582" z="0.027"/><normal x="0.563" y="-0.644" z="0.518"/><texcoord u="0.125" v="0.97"/></vertex>
<vertex><position x="-0.545" y="0.637" z="0.054"/><normal x="0.131" y="0.051" z="0.99"/><texcoord u="0.125" v="0.97"/></vertex>
<vertex><position x="-0.573" y="0.693" z="0.027"/><normal x="-0.188" y="0.837" z="0.514"/><texcoord u="0.125" v="0.97"/></vertex>
<vertex><position x="-0.573" y="0.693" z="-0.027"/><normal x="-0.179" y="0.836" z="-0.519"/><texcoord u="0.125" v="0.97"/></vertex>
<vertex><position x="-0.585" y="0.555" z="-0.024"/><normal x="-0.077" y="-0.873" z="-0.483"/><texcoord u="0.125" v="0.97"/></vertex>
<vertex><position x="-0.61" y="0.605" z="-0.048"/><normal x="-0.384" y="-0.19" z="-0.904"/><texcoord u="0.125" v="0.97"/></vertex>
<vertex><position x="-0.585" y="0.555" z="0.024"/><normal x="-0.076" y="-0.872" z="0.484"/><texcoord u="0.125" v="0.97"/></vertex>
<vertex><position x="-0.61" y="0.605" z="0.048"/><normal x="-0.383" y="-0.191" z="0.904"/><texcoord u="0.125" v="0.97"/></vertex>
<vertex><position x="-0.635" y="0.655" z="0.024"/><normal x="-0.745" y="0.461" z="0.483"/><texcoord u="0.125" v="0.97"/></vertex>
<vertex><position x="-0.635" y="0.655" z="-0.024"/><normal x="-0.745" y="0.461" z="-0.483"/><texcoord u="0.125" v="0.97"/></vertex>
<vertex><position x="-0.645" y="0.587" z="0"/><normal x="-0.893" y="-0.45" z="0"/><texcoord u="0.125" v="0.97"/></vertex>
<vertex><position x="-0.12" y="0" z="0.04"/><normal x="0" y="-1" z="0"/><texcoord u="0.625" v="0.97"/></vertex>
<vertex><position x="-0.191" y="0" z="-0.024"/><normal x="-0.727" y="-0.597" z="-0.338"/><texcoord u="0.625" v="0.97"/></vertex>
<vertex><position x="-0.12" y="0" z="-0.087"/><normal x="0.005" y="-0.529" z="-0.849"/><texcoord u="0.625" v="0.97"/></vertex>
<vertex><position x="-0.191" y="0" z="0.104"/><normal x="-0.727" y="-0.594" z="0.344"/><texcoord u="0.625" v="0.97"/></vertex>
<vertex><position x="-0.12" y="0" z="0.167"/><normal x="-0.003" y="-0.528" z="0.849"/><texcoord u="0.625" v="0.97"/></vertex>
<vertex><position x="-0.049" y="0" z="0.104"/><normal x="0.728" y="-0.595" z="0.342"/><texcoord u="0.625" v="0.97"/></vertex>
<vertex><position x="-0.049" y="0" z="-0.024"/><normal x="0.726" y="-0.595" z="-0.343"/><texcoord u="0.625" v="0.97"/></vertex>
<vertex><position x="-0.188" y="0.065" z="-0.019"/><normal x="-0.904" y="0.197" z="-0.379"/><texcoord u="0.625" v="0.97"/></vertex>
<vertex><position x="-0.12" y="0.065" z="-0.077"/><normal x="0.016" y="0.246" z="-0.969"/><texcoord u="0.625" v="0.97"/></vertex>
<vertex><position x="-0.188" y="0.065" z="0.098"/><normal x="-0.82" y="0.394" z="0.416"/><texcoord u="0.625" v="0.97"/></vertex>
<vertex><position x="-0.12" y="0.065" z="0.157"/><normal x="-0.006" y="0.481" z="0.877"/><texcoord u="0.625" v="0.97"/></vertex>
<vertex><position x="-0.052" y="0.065" z="0.098"/><normal x="0.829" y="0.377" z="0.413"/><texcoord u="0.625" v="0.97"/></vertex>
<vertex><position x="-0.052" y="0.065" z="-0.019"/><normal x="0.896" y="0.208" z="-0.393"/><texcoord u="0.625" v="0.97"/></vertex>
<vertex><position x="-0.162" y="0.13" z="-0.024"/><normal x="-0.633" y="0.674" z="-0.382"/><texcoord u="0.625" v="0.97"/></vertex>
<vertex><position x="-0.12" y="0.13" z="-0.048"/><normal x="0.042" y="0.683" z="-0.729"/><texcoord u="0.625" v="0.97"/></vertex>
<vertex><position x="-0.162" y="0.13" z="0.024"/><normal x="-0.599" y="0.775" z="0.203"/><texcoord u="0.625" v="0.97"/></vertex>
<vertex><position x="-0.12" y="0.13" z="0.048"/><normal x="-0.025" y="0.899" z="0.437"/><texcoord u="0.625" v="0.97"/></vertex>
<vertex><position x="-0.078" y="0.13" z="0.024"/><normal x="0.602" y="0.777" z="0.185"/><texcoord u="0.625" v="0.97"/></vertex>
<vertex><position x="-0.078" y="0.13" z="-0.024"/><normal x="0.629" y="0.645" z="-0.434"/><texcoord u="0.625" v="0.97"/></vertex>
<vertex><position x="-0.155" y="0.132" z="-0.02"/><normal x="-0.596" y="0.725" z="-0.345"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="-0.12" y="0.132" z="-0.04"/><normal x="0" y="0.722" z="-0.692"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="-0.155" y="0.132" z="0.02"/><normal x="-0.595" y="0.725" z="0.345"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="-0.12" y="0.132" z="0.04"/><normal x="0" y="0.722" z="0.692"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="-0.085" y="0.132" z="0.02"/><normal x="0.596" y="0.725" z="0.345"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="-0.085" y="0.132" z="-0.02"/><normal x="0.595" y="0.725" z="-0.345"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="-0.157" y="0.24" z="-0.022"/><normal x="-0.863" y="-0.042" z="-0.504"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="-0.12" y="0.24" z="-0.043"/><normal x="0" y="-0.043" z="-0.999"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="-0.157" y="0.24" z="0.022"/><normal x="-0.863" y="-0.043" z="0.504"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="-0.12" y="0.24" z="0.043"/><normal x="0" y="-0.043" z="0.999"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="-0.083" y="0.24" z="0.022"/><normal x="0.863" y="-0.042" z="0.504"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="-0.083" y="0.24" z="-0.022"/><normal x="0.863" y="-0.043" z="-0.504"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="-0.167" y="0.43" z="-0.027"/><normal x="-0.864" y="-0.059" z="-0.499"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="-0.12" y="0.43" z="-0.054"/><normal x="0" y="-0.057" z="-0.998"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="-0.167" y="0.43" z="0.027"/><normal x="-0.865" y="-0.059" z="0.499"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="-0.12" y="0.43" z="0.054"/><normal x="0" y="-0.057" z="0.998"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="-0.073" y="0.43" z="0.027"/><normal x="0.864" y="-0.059" z="0.499"/><texcoord u="0.375" v="0.97"/></vertex>
<vertex><position x="-0.073" y="0.43" z="-0.027"/><normal x="0.865" y="-0.059" z="-0.499"/><texcoord u="0.375" v="0.97"/></vertex>
</vertexbuffer>
</geometry>
<boneassignments>
<vertexboneassignment vertexindex="0" boneindex="0" weight="1"/>
<vertexboneassignment vertexindex="1" boneindex="0" weight="1"/>
<vertexboneassignment vertexindex="2" boneindex="0" weight="1"/>
<vertexboneassignment vertexindex="3" boneindex="0" weight="1"/>
<vertexboneassignment vertexindex="4" boneindex="0" weight="1"/>
<vertexboneassignment vertexindex="5" boneindex="0" weight="1"/>
<vertexboneassignment vertexindex="6" boneindex="0" weight="1"/>
<vertexboneassignment vertexindex="7" boneindex="0" weight="1"/>
<vertexboneassignment vertexindex="8" boneindex="0" weight="1"/>
<vertexboneassignment vertexindex="9" boneindex="0" weight="1"/>
<vertexboneassignment vertexindex="10" boneindex="0" weight="1"/>
<vertexboneassignment vertexindex="11" boneindex="0" weight="1"/>
<vertexboneassignment vertexindex="12" boneindex="0" weight="1"/>
<vertexboneassignment vertexindex="13" boneindex="0" weight="1"/>
<vertexboneassignment vertexindex="14" boneindex="0" weight="1"/>
<vertexboneassignment vertexindex="15" boneindex="0" weight="1"/>
<vertexboneassignment vertexindex="16" boneindex="0" weight="1"/>
<vertexboneassignment vertexindex="17" boneindex="0" weight="1"/>
<vertexboneassignment vertexindex="18" boneindex="0" weight="1"/>
<vertexboneassignment vertexindex="19" boneindex="0" weight="1"/>
<vertexboneassignment vertexindex="20" boneindex="0" weight="1"/>
<vertexboneassignment vertexindex="21" boneindex="0" weight="1"/>
<vertexboneassignment vertexindex="22" boneindex="0" weight="1"/>
<vertexboneassignment vertexindex="23" boneindex="0" weight="1"/>
<vertexboneassignment vertexindex="24" boneindex="0" weight="1"/>
<vertexboneassignment vertexindex="25" boneindex="0" weight="1"/>
<vertexboneassignment vertexindex="26" boneindex="0" weight="1"/>
<vertexboneassignment vertexindex="27" boneindex="0" weight="1"/>
<vertexboneassignment vertexindex="28" boneindex="0" weight="1"/>
<vertexboneassignment vertexindex="29" boneindex="0" weight="1"/>
<vertexboneassignment vertexindex="30" boneindex="0" weight="1"/>
<vertexboneassignment vertexindex="31" boneindex="0" weight="1"/>
<vertexboneassignment vertexindex="32" boneindex="0" weight="1"/>
<vertexboneassignment vertexindex="33" boneindex="0" weight="1"/>
<vertexboneassignment vertexindex="34" boneindex="0" weight="1"/>
<vertexboneassignment vertexindex="35" boneindex="0" weight="1"/>
<vertexboneassignment vertexindex="36" boneindex="0" weight="1"/>
<vertexboneassignment vertexindex="37" boneindex="0" weight="1"/>
<vertexboneassignment vertexindex="38" boneindex="0" weight="0.6"/>
<vertexboneassignment vertexindex="38" boneindex="1" weight="0.4"/>
<vertexboneassignment vertexindex="39" boneindex="0" weight="0.6"/>
<vertexboneassignment vertexindex="39" boneindex="1" weight="0.4"/>
<vertexboneassignment vertexindex="40" boneindex="0" weight="0.6"/>
<vertexboneassignment vertexindex="40" boneindex="1" weight="0.4"/>
<vertexboneassignment vertexindex="41" boneindex="0" weight="0.6"/>
<vertexboneassignment vertexindex="41" boneindex="1" weight="0.4"/>
<vertexboneassignment vertexindex="42" boneindex="0" weight="0.6"/>
<vertexboneassignment vertexindex="42" boneindex="1" weight="0.4"/>
<vertexboneassignment vertexindex="43" boneindex="0" weight="0.6"/>
<vertexboneassignment vertexindex="43" boneindex="1" weight="0.4"/>
<vertexboneassignment vertexindex="44" boneindex="0" weight="0.6"/>
<vertexboneassignment vertexindex="44" boneindex="1" weight="0.4"/>
<vertexboneassignment vertexindex="45" boneindex="0" weight="0.6"/>
<vertexboneassignment vertexindex="45" boneindex="1" weight="0.4"/>
<vertexboneassignment vertexindex="46" boneindex="0" weight="0.6"/>
<vertexboneassignment vertexindex="46" boneindex="1" weight="0.4"/>
<vertexboneassignment vertexindex="47" boneindex="0" weight="0.6"/>
<vertexboneassignment vertexindex="47" boneindex="1" weight="0.4"/>
<vertexboneassignment vertexindex="48" boneindex="0" weight="0.6"/>
<vertexboneassignment vertexindex="48" boneindex="1" weight="0.4"/>
<vertexboneassignment vertexindex="49" boneindex="0" weight="0.6"/>
<vertexboneassignment vertexindex="49" boneindex="1" weight="0.4"/>
<vertexboneassignment vertexindex="50" boneindex="0" weight="0.6"/>
<vertexboneassignment vertexindex="50" boneindex="1" weight="0.4"/>
<vertexboneassignment vertexindex="51" boneindex="0" weight="0.1"/>
<vertexboneassignment vertexindex="51" boneindex="1" weight="0.7"/>
<vertexboneassignment vertexindex="51" boneindex="2" weight="0.2"/>
<vertexboneassignment vertexindex="52" boneindex="0" weight="0.1"/>
<vertexboneassignment vertexindex="52" boneindex="1" weight="0.7"/>
<vertexboneassignment vertexindex="52" boneindex="2" weight="0.2"/>
<vertexboneassignment vertexindex="53" boneindex="0" weight="0.1"/>
<vertexboneassignment vertexindex="53" boneindex="1" weight="0.7"/>
<vertexboneassignment vertexindex="53" boneindex="2" weight="0.2"/>
<vertexboneassignment vertexindex="54" boneindex="0" weight="0.1"/>
<vertexboneassignment vertexindex="54" boneindex="1" weight="0.7"/>
<vertexboneassignment vertexindex="54" boneindex="2" weight="0.2"/>
<vertexboneassignment vertexindex="55" boneindex="0" weight="0.1"/>
<vertexboneassignment vertexindex="55" boneindex="1" weight="0.7"/>
<vertexboneassignment vertexindex="55" boneindex="2" weight="0.2"/>
<vertexboneassignment vertexindex="56" boneindex="0" weight="0.1"/>
<vertexboneassignment vertexindex="56" boneindex="1" weight="0.7"/>
<vertexboneassignment vertexindex="56" boneindex="2" weight="0.2"/>
<vertexboneassignment vertexindex="57" boneindex="0" weight="0.1"/>
<vertexboneassignment vertexindex="57" boneindex="1" weight="0.7"/>
<vertexboneassignment vertexindex="57" boneindex="2" weight="0.2"/>
<vertexboneassignment vertexindex="58" boneindex="0" weight="0.1"/>
<vertexboneassignment vertexindex="58" boneindex="1" weight="0.7"/>
<vertexboneassignment vertexindex="58" boneindex="2" weight="0.2"/>
<vertexboneassignment vertexindex="59" boneindex="0" weight="0.1"/>
<vertexboneassignment vertexindex="59" boneindex="1" weight="0.7"/>
<vertexboneassignment vertexindex="59" boneindex="2" weight="0.2"/>
<vertexboneassignment vertexindex="60" boneindex="0" weight="0.1"/>
<vertexboneassignment vertexindex="60" boneindex="1" weight="0.7"/>
<vertexboneassignment vertexindex="60" boneindex="2" weight="0.2"/>
<vertexboneassignment vertexindex="61" boneindex="0" weight="0.1"/>
<vertexboneassignment vertexindex="61" boneindex="1" weight="0.7"/>
<vertexboneassignment vertexindex="61" boneindex="2" weight="0.2"/>
<vertexboneassignment vertexindex="62" boneindex="0" weight="0.1"/>
<vertexboneassignment vertexindex="62" boneindex="1" weight="0.7"/>
<vertexboneassignment vertexindex="62" boneindex="2" weight="0.2"/>
<vertexboneassignment vertexindex="63" boneindex="0" weight="0.1"/>
<vertexboneassignment vertexindex="63" boneindex="1" weight="0.7"/>
<vertexboneassignment vertexindex="63" boneindex="2" weight="0.2"/>
<vertexboneassignment vertexindex="64" boneindex="1" weight="0.2"/>
<vertexboneassignment vertexindex="64" boneindex="2" weight="0.8"/>
<vertexboneassignment vertexindex="65" boneindex="1" weight="0.2"/>
<vertexboneassignment vertexindex="65" boneindex="2" weight="0.8"/>
<vertexboneassignment vertexindex="66" boneindex="1" weight="0.2"/>
<vertexboneassignment vertexindex="66" boneindex="2" weight="0.8"/>
<vertexboneassignment vertexindex="67" boneindex="1" weight="0.2"/>
<vertexboneassignment vertexindex="67" boneindex="2" weight="0.8"/>
<vertexboneassignment vertexindex="68" boneindex="1" weight="0.2"/>
<vertexboneassignment vertexindex="68" boneindex="2" weight="0.8"/>
<vertexboneassignment vertexindex="69" boneindex="1" weight="0.2"/>
<vertexboneassignment vertexindex="69" boneindex="2" weight="0.8"/>
<vertexboneassignment vertexindex="70" boneindex="1" weight="0.2"/>
<vertexboneassignment vertexindex="70" boneindex="2" weight="0.8"/>
<vertexboneassignment vertexindex="71" boneindex="1" weight="0.2"/>
<vertexboneassignment vertexindex="71" boneindex="2" weight="0.8"/>
<vertexboneassignment vertexindex="72" boneindex="1" weight="0.2"/>
<vertexboneassignment vertexindex="72" boneindex="2" weight="0.8"/>
<vertexboneassignment vertexindex="73" boneindex="1" weight="0.2"/>
<vertexboneassignment vertexindex="73" boneindex="2" weight="0.8"/>
<vertexboneassignment vertexindex="74" boneindex="1" weight="0.2"/>
<vertexboneassignment vertexindex="74" boneindex="2" weight="0.8"/>
<vertexboneassignment vertexindex="75" boneindex="1" weight="0.2"/>
<vertexboneassignment vertexindex="75" boneindex="2" weight="0.8"/>
<vertexboneassignment vertexindex="76" boneindex="1" weight="0.2"/>
<vertexboneassignment vertexindex="76" boneindex="2" weight="0.8"/>
<vertexboneassignment vertexindex="77" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="78" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="79" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="80" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="81" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="82" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="83" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="84" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="85" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="86" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="87" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="88" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="89" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="90" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="91" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="92" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="93" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="94" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="95" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="96" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="97" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="98" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="99" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="100" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="101" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="102" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="103" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="104" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="105" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="106" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="107" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="108" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="109" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="110" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="111" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="112" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="113" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="114" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="115" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="116" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="117" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="118" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="119" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="120" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="121" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="122" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="123" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="124" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="125" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="126" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="127" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="128" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="129" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="130" boneindex="2" weight="1"/>
<vertexboneassignment vertexindex="131" boneindex="1" weight="0.4"/>
<vertexboneassignment vertexindex="131" boneindex="3" weight="0.6"/>
<vertexboneassignment vertexindex="132" boneindex="1" weight="0.4"/>
<vertexboneassignment vertexindex="132" boneindex="3" weight="0.6"/>
<vertexboneassignment vertexindex="133" boneindex="3" weight="0.5"/>
<vertexboneassignment vertexindex="133" boneindex="4" weight="0.5"/>
<vertexboneassignment vertexindex="134" boneindex="3" weight="0.5"/>
<vertexboneassignment vertexindex="134" boneindex="4" weight="0.5"/>
<vertexboneassignment vertexindex="135" boneindex="1" weight="0.4"/>
<vertexboneassignment vertexindex="135" boneindex="3" weight="0.6"/>
<vertexboneassignment vertexindex="136" boneindex="3" weight="0.5"/>
<vertexboneassignment vertexindex="136" boneindex="4" weight="0.5"/>
<vertexboneassignment vertexindex="137" boneindex="1" weight="0.4"/>
<vertexboneassignment vertexindex="137" boneindex="3" weight="0.6"/>
<vertexboneassignment vertexindex="138" boneindex="3" weight="0.5"/>
<vertexboneassignment vertexindex="138" boneindex="4" weight="0.5"/>
<vertexboneassignment vertexindex="139" boneindex="1" weight="0.4"/>
<vertexboneassignment vertexindex="139" boneindex="3" weight="0.6"/>
<vertexboneassignment vertexindex="140" boneindex="3" weight="0.5"/>
<vertexboneassignment vertexindex="140" boneindex="4" weight="0.5"/>
<vertexboneassignment vertexindex="141" boneindex="1" weight="0.4"/>
<vertexboneassignment vertexindex="141" boneindex="3" weight="0.6"/>
<vertexboneassignment vertexindex="142" boneindex="3" weight="0.5"/>
<vertexboneassignment vertexindex="142" boneindex="4" weight="0.5"/>
<vertexboneassignment vertexindex="143" boneindex="4" weight="0.6"/>
<vertexboneassignment vertexindex="143" boneindex="5" weight="0.4"/>
<vertexboneassignment vertexindex="144" boneindex="4" weight="0.6"/>
<vertexboneassignment vertexindex="144" boneindex="5" weight="0.4"/>
<vertexboneassignment vertexindex="145" boneindex="4" weight="0.6"/>
<vertexboneassignment vertexindex="145" boneindex="5" weight="0.4"/>
<vertexboneassignment vertexindex="146" boneindex="4" weight="0.6"/>
<vertexboneassignment vertexindex="146" boneindex="5" weight="0.4"/>
<vertexboneassignment vertexindex="147" boneindex="4" weight="0.6"/>
<vertexboneassignment vertexindex="147" boneindex="5" weight="0.4"/>
<vertexboneassignment vertexindex="148" boneindex="4" weight="0.6"/>
<vertexboneassignment vertexindex="148" boneindex="5" weight="0.4"/>
<vertexboneassignment vertexindex="149" boneindex="4" weight="0.6"/>
<vertexboneassignment vertexindex="149" boneindex="5" weight="0.4"/>
<vertexboneassignment vertexindex="150" boneindex="4" weight="0.6"/>
<vertexboneassignment vertexindex="150" boneindex="5" weight="0.4"/>
<vertexboneassignment vertexindex="151" boneindex="4" weight="0.6"/>
<vertexboneassignment vertexindex="151" boneindex="5" weight="0.4"/>
<vertexboneassignment vertexindex="152" boneindex="4" weight="0.6"/>
<vertexboneassignment vertexindex="152" boneindex="5" weight="0.4"/>
<vertexboneassignment vertexindex="153" boneindex="4" weight="0.6"/>
<vertexboneassignment vertexindex="153" boneindex="5" weight="0.4"/>
<vertexboneassignment vertexindex="154" boneindex="4" weight="0.6"/>
<vertexboneassignment vertexindex="154" boneindex="5" weight="0.4"/>
<vertexboneassignment vertexindex="155" boneindex="5" weight="1"/>
<vertexboneassignment vertexindex="156" boneindex="5" weight="1"/>
<vertexboneassignment vertexindex="157" boneindex="5" weight="1"/>
<vertexboneassignment vertexindex="158" boneindex="5" weight="1"/>
<vertexboneassignment vertexindex="159" boneindex="5" weight="1"/>
<vertexboneassignment vertexindex="160" boneindex="5" weight="1"/>
<vertexboneassignment vertexindex="161" boneindex="5" weight="1"/>
<vertexboneassignment vertexindex="162" boneindex="5" weight="1"/>
<vertexboneassignment vertexindex="163" boneindex="5" weight="1"/>
<vertexboneassignment vertexindex="164" boneindex="5" weight="1"/>
<vertexboneassignment vertexindex="165" boneindex="5" weight="1"/>
<vertexboneassignment vertexindex="166" boneindex="5" weight="1"/>
<vertexboneassignment vertexindex="167" boneindex="5" weight="1"/>
<vertexboneassignment vertexindex="168" boneindex="11" weight="1"/>
<vertexboneassignment vertexindex="169" boneindex="11" weight="1"/>
<vertexboneassignment vertexindex="170" boneindex="11" weight="1"/>
<vertexboneassignment vertexindex="171" boneindex="11" weight="1"/>
<vertexboneassignment vertexindex="172" boneindex="11" weight="1"/>
<vertexboneassignment vertexindex="173" boneindex="11" weight="1"/>
<vertexboneassignment vertexindex="174" boneindex="11" weight="1"/>
<vertexboneassignment vertexindex="175" boneindex="11" weight="1"/>
<vertexboneassignment vertexindex="176" boneindex="11" weight="1"/>
<vertexboneassignment vertexindex="177" boneindex="11" weight="1"/>
<vertexboneassignment vertexindex="178" boneindex="11" weight="1"/>
<vertexboneassignment vertexindex="179" boneindex="11" weight="1"/>
<vertexboneassignment vertexindex="180" boneindex="11" weight="1"/>
<vertexboneassignment vertexindex="181" boneindex="10" weight="1"/>
<vertexboneassignment vertexindex="182" boneindex="10" weight="1"/>
<vertexboneassignment vertexindex="183" boneindex="10" weight="1"/>
<vertexboneassignment vertexindex="184" boneindex="10" weight="1"/>
<vertexboneassignment vertexindex="185" boneindex="10" weight="1"/>
<vertexboneassignment vertexindex="186" boneindex="10" weight="1"/>
<vertexboneassignment vertexindex="187" boneindex="10" weight="1"/>
<vertexboneassignment vertexindex="188" boneindex="10" weight="1"/>
<vertexboneassignment vertexindex="189" boneindex="10" weight="1"/>
<vertexboneassignment vertexindex="190" boneindex="10" weight="1"/>
<vertexboneassignment vertexindex="191" boneindex="10" weight="1"/>
<vertexboneassignment vertexindex="192" boneindex="10" weight="1"/>
<vertexboneassignment vertexindex="193" boneindex="9" weight="0.5"/>
<vertexboneassignment vertexindex="193" boneindex="10" weight="0.5"/>
<vertexboneassignment vertexindex="194" boneindex="9" weight="0.5"/>
<vertexboneassignment vertexindex="194" boneindex="10" weight="0.5"/>
<vertexboneassignment vertexindex="195" boneindex="9" weight="0.5"/>
<vertexboneassignment vertexindex="195" boneindex="10" weight="0.5"/>
<vertexboneassignment vertexindex="196" boneindex="9" weight="0.5"/>
<vertexboneassignment vertexindex="196" boneindex="10" weight="0.5"/>
<vertexboneassignment vertexindex="197" boneindex="9" weight="0.5"/>
<vertexboneassignment vertexindex="197" boneindex="10" weight="0.5"/>
<vertexboneassignment vertexindex="198" boneindex="9" weight="0.5"/>
<vertexboneassignment vertexindex="198" boneindex="10" weight="0.5"/>
<vertexboneassignment vertexindex="199" boneindex="0" weight="0.3"/>
<vertexboneassignment vertexindex="199" boneindex="9" weight="0.7"/>
<vertexboneassignment vertexindex="200" boneindex="0" weight="0.3"/>
<vertexboneassignment vertexindex="200" boneindex="9" weight="0.7"/>
<vertexboneassignment vertexindex="201" boneindex="0" weight="0.3"/>
<vertexboneassignment vertexindex="201" boneindex="9" weight="0.7"/>
<vertexboneassignment vertexindex="202" boneindex="0" weight="0.3"/>
<vertexboneassignment vertexindex="202" boneindex="9" weight="0.7"/>
<vertexboneassignment vertexindex="203" boneindex="0" weight="0.3"/>
<vertexboneassignment vertexindex="203" boneindex="9" weight="0.7"/>
<vertexboneassignment vertexindex="204" boneindex="0" weight="0.3"/>
<vertexboneassignment vertexindex="204" boneindex="9" weight="0.7"/>
<vertexboneassignment vertexindex="205" boneindex="1" weight="0.4"/>
<vertexboneassignment vertexindex="205" boneindex="6" weight="0.6"/>
<vertexboneassignment vertexindex="206" boneindex="1" weight="0.4"/>
<vertexboneassignment vertexindex="206" boneindex="6" weight="0.6"/>
<vertexboneassignment vertexindex="207" boneindex="6" weight="0.5"/>
<vertexboneassignment vertexindex="207" boneindex="7" weight="0.5"/>
<vertexboneassignment vertexindex="208" boneindex="6" weight="0.5"/>
<vertexboneassignment vertexindex="208" boneindex="7" weight="0.5"/>
<vertexboneassignment vertexindex="209" boneindex="1" weight="0.4"/>
<vertexboneassignment vertexindex="209" boneindex="6" weight="0.6"/>
<vertexboneassignment vertexindex="210" boneindex="6" weight="0.5"/>
<vertexboneassignment vertexindex="210" boneindex="7" weight="0.5"/>
<vertexboneassignment vertexindex="211" boneindex="1" weight="0.4"/>
<vertexboneassignment vertexindex="211" boneindex="6" weight="0.6"/>
<vertexboneassignment vertexindex="212" boneindex="6" weight="0.5"/>
<vertexboneassignment vertexindex="212" boneindex="7" weight="0.5"/>
<vertexboneassignment vertexindex="213" boneindex="1" weight="0.4"/>
<vertexboneassignment vertexindex="213" boneindex="6" weight="0.6"/>
<vertexboneassignment vertexindex="214" boneindex="6" weight="0.5"/>
<vertexboneassignment vertexindex="214" boneindex="7" weight="0.5"/>
<vertexboneassignment vertexindex="215" boneindex="1" weight="0.4"/>
<vertexboneassignment vertexindex="215" boneindex="6" weight="0.6"/>
<vertexboneassignment vertexindex="216" boneindex="6" weight="0.5"/>
<vertexboneassignment vertexindex="216" boneindex="7" weight="0.5"/>
<vertexboneassignment vertexindex="217" boneindex="7" weight="0.6"/>
<vertexboneassignment vertexindex="217" boneindex="8" weight="0.4"/>
<vertexboneassignment vertexindex="218" boneindex="7" weight="0.6"/>
<vertexboneassignment vertexindex="218" boneindex="8" weight="0.4"/>
<vertexboneassignment vertexindex="219" boneindex="7" weight="0.6"/>
<vertexboneassignment vertexindex="219" boneindex="8" weight="0.4"/>
<vertexboneassignment vertexindex="220" boneindex="7" weight="0.6"/>
<vertexboneassignment vertexindex="220" boneindex="8" weight="0.4"/>
<vertexboneassignment vertexindex="221" boneindex="7" weight="0.6"/>
<vertexboneassignment vertexindex="221" boneindex="8" weight="0.4"/>
<vertexboneassignment vertexindex="222" boneindex="7" weight="0.6"/>
<vertexboneassignment vertexindex="222" boneindex="8" weight="0.4"/>
<vertexboneassignment vertexindex="223" boneindex="7" weight="0.6"/>
<vertexboneassignment vertexindex="223" boneindex="8" weight="0.4"/>
<vertexboneassignment vertexindex="224" boneindex="7" weight="0.6"/>
<vertexboneassignment vertexindex="224" boneindex="8" weight="0.4"/>
<vertexboneassignment vertexindex="225" boneindex="7" weight="0.6"/>
<vertexboneassignment vertexindex="225" boneindex="8" weight="0.4"/>
<vertexboneassignment vertexindex="226" boneindex="7" weight="0.6"/>
<vertexboneassignment vertexindex="226" boneindex="8" weight="0.4"/>
<vertexboneassignment vertexindex="227" boneindex="7" weight="0.6"/>
<vertexboneassignment vertexindex="227" boneindex="8" weight="0.4"/>
<vertexboneassignment vertexindex="228" boneindex="7" weight="0.6"/>
<vertexboneassignment vertexindex="228" boneindex="8" weight="0.4"/>
<vertexboneassignment vertexindex="229" boneindex="8" weight="1"/>
<vertexboneassignment vertexindex="230" boneindex="8" weight="1"/>
<vertexboneassignment vertexindex="231" boneindex="8" weight="1"/>
<vertexboneassignment vertexindex="232" boneindex="8" weight="1"/>
<vertexboneassignment vertexindex="233" boneindex="8" weight="1"/>
<vertexboneassignment vertexindex="234" boneindex="8" weight="1"/>
<vertexboneassignment vertexindex="235" boneindex="8" weight="1"/>
<vertexboneassignment vertexindex="236" boneindex="8" weight="1"/>
<vertexboneassignment vertexindex="237" boneindex="8" weight="1"/>
<vertexboneassignment vertexindex="238" boneindex="8" weight="1"/>
<vertexboneassignment vertexindex="239" boneindex="8" weight="1"/>
<vertexboneassignment vertexindex="240" boneindex="8" weight="1"/>
<vertexboneassignment vertexindex="241" boneindex="8" weight="1"/>
<vertexboneassignment vertexindex="242" boneindex="14" weight="1"/>
<vertexboneassignment vertexindex="243" boneindex="14" weight="1"/>
<vertexboneassignment vertexindex="244" boneindex="14" weight="1"/>
<vertexboneassignment vertexindex="245" boneindex="14" weight="1"/>
<vertexboneassignment vertexindex="246" boneindex="14" weight="1"/>
<vertexboneassignment vertexindex="247" boneindex="14" weight="1"/>
<vertexboneassignment vertexindex="248" boneindex="14" weight="1"/>
<vertexboneassignment vertexindex="249" boneindex="14" weight="1"/>
<vertexboneassignment vertexindex="250" boneindex="14" weight="1"/>
<vertexboneassignment vertexindex="251" boneindex="14" weight="1"/>
<vertexboneassignment vertexindex="252" boneindex="14" weight="1"/>
<vertexboneassignment vertexindex="253" boneindex="14" weight="1"/>
<vertexboneassignment vertexindex="254" boneindex="14" weight="1"/>
<vertexboneassignment vertexindex="255" boneindex="13" weight="1"/>
<vertexboneassignment vertexindex="256" boneindex="13" weight="1"/>
<vertexboneassignment vertexindex="257" boneindex="13" weight="1"/>
<vertexboneassignment vertexindex="258" boneindex="13" weight="1"/>
<vertexboneassignment vertexindex="259" boneindex="13" weight="1"/>
<vertexboneassignment vertexindex="260" boneindex="13" weight="1"/>
<vertexboneassignment vertexindex="261" boneindex="13" weight="1"/>
<vertexboneassignment vertexindex="262" boneindex="13" weight="1"/>
<vertexboneassignment vertexindex="263" boneindex="13" weight="1"/>
<vertexboneassignment vertexindex="264" boneindex="13" weight="1"/>
<vertexboneassignment vertexindex="265" boneindex="13" weight="1"/>
<vertexboneassignment vertexindex="266" boneindex="13" weight="1"/>
<vertexboneassignment vertexindex="267" boneindex="12" weight="0.5"/>
<vertexboneassignment vertexindex="267" boneindex="13" weight="0.5"/>
<vertexboneassignment vertexindex="268" boneindex="12" weight="0.5"/>
<vertexboneassignment vertexindex="268" boneindex="13" weight="0.5"/>
<vertexboneassignment vertexindex="269" boneindex="12" weight="0.5"/>
<vertexboneassignment vertexindex="269" boneindex="13" weight="0.5"/>
<vertexboneassignment vertexindex="270" boneindex="12" weight="0.5"/>
<vertexboneassignment vertexindex="270" boneindex="13" weight="0.5"/>
<vertexboneassignment vertexindex="271" boneindex="12" weight="0.5"/>
<vertexboneassignment vertexindex="271" boneindex="13" weight="0.5"/>
<vertexboneassignment vertexindex="272" boneindex="12" weight="0.5"/>
<vertexboneassignment vertexindex="272" boneindex="13" weight="0.5"/>
<vertexboneassignment vertexindex="273" boneindex="0" weight="0.3"/>
<vertexboneassignment vertexindex="273" boneindex="12" weight="0.7"/>
<vertexboneassignment vertexindex="274" boneindex="0" weight="0.3"/>
<vertexboneassignment vertexindex="274" boneindex="12" weight="0.7"/>
<vertexboneassignment vertexindex="275" boneindex="0" weight="0.3"/>
<vertexboneassignment vertexindex="275" boneindex="12" weight="0.7"/>
<vertexboneassignment vertexindex="276" boneindex="0" weight="0.3"/>
<vertexboneassignment vertexindex="276" boneindex="12" weight="0.7"/>
<vertexboneassignment vertexindex="277" boneindex="0" weight="0.3"/>
<vertexboneassignment vertexindex="277" boneindex="12" weight="0.7"/>
<vertexboneassignment vertexindex="278" boneindex="0" weight="0.3"/>
<vertexboneassignment vertexindex="278" boneindex="12" weight="0.7"/>
</boneassignments>
</submesh>
</submeshes>
<skeletonlink name="character.skeleton"/>
</mesh>
