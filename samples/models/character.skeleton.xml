<skeleton>
<bones>
<bone id="0" name="hips"><position x="0" y="0.42" z="0"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
<bone id="1" name="spine"><position x="0" y="0.2" z="0"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
<bone id="2" name="head"><position x="0" y="0.28" z="0"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
<bone id="3" name="arm_l"><position x="0.22" y="0.18" z="0"/><rotation angle="2.58151"><axis x="-0.75294" y="-0.46534" z="-0.46534"/></rotation></bone>
<bone id="4" name="forearm_l"><position x="0" y="0.17889" z="0"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
<bone id="5" name="hand_l"><position x="0" y="0.13416" z="0"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
<bone id="6" name="arm_r"><position x="-0.22" y="0.18" z="0"/><rotation angle="2.58151"><axis x="-0.75294" y="0.46534" z="0.46534"/></rotation></bone>
<bone id="7" name="forearm_r"><position x="0" y="0.17889" z="0"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
<bone id="8" name="hand_r"><position x="0" y="0.13416" z="0"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
<bone id="9" name="thigh_l"><position x="0.12" y="0" z="0"/><rotation angle="3.14159"><axis x="1" y="0" z="0"/></rotation></bone>
<bone id="10" name="shin_l"><position x="0" y="0.18" z="0"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
<bone id="11" name="foot_l"><position x="0" y="0.16" z="0"/><rotation angle="1.22777"><axis x="-1" y="0" z="0"/></rotation></bone>
<bone id="12" name="thigh_r"><position x="-0.12" y="0" z="0"/><rotation angle="3.14159"><axis x="1" y="0" z="0"/></rotation></bone>
<bone id="13" name="shin_r"><position x="0" y="0.18" z="0"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
<bone id="14" name="foot_r"><position x="0" y="0.16" z="0"/><rotation angle="1.22777"><axis x="-1" y="0" z="0"/></rotation></bone>
</bones>
<bonehierarchy>
<boneparent bone="spine" parent="hips"/>
<boneparent bone="head" parent="spine"/>
<boneparent bone="arm_l" parent="spine"/>
<boneparent bone="forearm_l" parent="arm_l"/>
<boneparent bone="hand_l" parent="forearm_l"/>
<boneparent bone="arm_r" parent="spine"/>
<boneparent bone="forearm_r" parent="arm_r"/>
<boneparent bone="hand_r" parent="forearm_r"/>
<boneparent bone="thigh_l" parent="hips"/>
<boneparent bone="shin_l" parent="thigh_l"/>
<boneparent bone="foot_l" parent="shin_l"/>
<boneparent bone="thigh_r" parent="hips"/>
<boneparent bone="shin_r" parent="thigh_r"/>
<boneparent bone="foot_r" parent="shin_r"/>
</bonehierarchy>
<animations>
<animation name="walk" length="1"><tracks>
<track bone="hips"><keyframes>
<keyframe time="0"><translate x="0" y="-0.005" z="0"/><rotate angle="0.10472"><axis x="0" y="-1" z="0"/></rotate></keyframe>
<keyframe time="0.125"><translate x="0" y="0.0025" z="0.0875"/><rotate angle="0.08278"><axis x="0.01656" y="-0.89437" z="-0.44703"/></rotate></keyframe>
<keyframe time="0.25"><translate x="0" y="0.01" z="0.175"/><rotate angle="0.05236"><axis x="0" y="0" z="-1"/></rotate></keyframe>
<keyframe time="0.375"><translate x="0" y="0.0025" z="0.2625"/><rotate angle="0.08278"><axis x="-0.01656" y="0.89437" z="-0.44703"/></rotate></keyframe>
<keyframe time="0.5"><translate x="0" y="-0.005" z="0.35"/><rotate angle="0.10472"><axis x="0" y="1" z="0"/></rotate></keyframe>
<keyframe time="0.625"><translate x="0" y="0.0025" z="0.4375"/><rotate angle="0.08278"><axis x="0.01656" y="0.89437" z="0.44703"/></rotate></keyframe>
<keyframe time="0.75"><translate x="0" y="0.01" z="0.525"/><rotate angle="0.05236"><axis x="0" y="0" z="1"/></rotate></keyframe>
<keyframe time="0.875"><translate x="0" y="0.0025" z="0.6125"/><rotate angle="0.08278"><axis x="-0.01656" y="-0.89437" z="0.44703"/></rotate></keyframe>
<keyframe time="1"><translate x="0" y="-0.005" z="0.7"/><rotate angle="0.10472"><axis x="0" y="-1" z="0"/></rotate></keyframe>
</keyframes></track>
<track bone="spine"><keyframes>
<keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.18794"><axis x="0.37051" y="0.92826" z="-0.03242"/></rotate></keyframe>
<keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.14464"><axis x="0.49258" y="0.85884" z="0.14059"/></rotate></keyframe>
<keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.07805"><axis x="0.89437" y="0.01561" z="0.44705"/></rotate></keyframe>
<keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.14316"><axis x="0.47638" y="-0.85567" z="0.20222"/></rotate></keyframe>
<keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.18794"><axis x="0.37051" y="-0.92826" z="0.03242"/></rotate></keyframe>
<keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.14464"><axis x="0.49258" y="-0.85884" z="-0.14059"/></rotate></keyframe>
<keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.07805"><axis x="0.89437" y="-0.01561" z="-0.44705"/></rotate></keyframe>
<keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.14316"><axis x="0.47638" y="0.85567" z="-0.20222"/></rotate></keyframe>
<keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.18794"><axis x="0.37051" y="0.92826" z="-0.03242"/></rotate></keyframe>
</keyframes></track>
<track bone="head"><keyframes>
<keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.08726"><axis x="-0.5998" y="-0.79988" z="-0.02095"/></rotate></keyframe>
<keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.08151"><axis x="-0.65338" y="-0.61732" z="0.43818"/></rotate></keyframe>
<keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.07404"><axis x="-0.70699" y="-0.01851" z="0.70699"/></rotate></keyframe>
<keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.08033"><axis x="-0.64025" y="0.60228" z="0.4768"/></rotate></keyframe>
<keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.08726"><axis x="-0.5998" y="0.79988" z="0.02095"/></rotate></keyframe>
<keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.08151"><axis x="-0.65338" y="0.61732" z="-0.43818"/></rotate></keyframe>
<keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.07404"><axis x="-0.70699" y="0.01851" z="-0.70699"/></rotate></keyframe>
<keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.08033"><axis x="-0.64025" y="-0.60228" z="-0.4768"/></rotate></keyframe>
<keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.08726"><axis x="-0.5998" y="-0.79988" z="-0.02095"/></rotate></keyframe>
</keyframes></track>
<track bone="thigh_l"><keyframes>
<keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.45379"><axis x="-1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.32087"><axis x="-1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.32087"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.45379"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.02468"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.41888"><axis x="-1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.61707"><axis x="-1" y="0" z="0"/></rotate></keyframe>
<keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.45379"><axis x="-1" y="0" z="0"/></rotate></keyframe>
</keyframes></track>
<track bone="shin_l"><keyframes>
<keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.10472"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.10472"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.10472"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.10472"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.10472"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.78349"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="1.06465"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.78349"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.10472"><axis x="1" y="0" z="0"/></rotate></keyframe>
</keyframes></track>
<track bone="foot_l"><keyframes>
<keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.20944"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.11742"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.10472"><axis x="-1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.32686"><axis x="-1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.41888"><axis x="-1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.51198"><axis x="-1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.36652"><axis x="-1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.0677"><axis x="-1" y="0" z="0"/></rotate></keyframe>
<keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.20944"><axis x="1" y="0" z="0"/></rotate></keyframe>
</keyframes></track>
<track bone="arm_l"><keyframes>
<keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.67491"><axis x="-0.20038" y="-0.50756" z="0.83799"/></rotate></keyframe>
<keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.54907"><axis x="-0.36077" y="-0.44118" z="0.82171"/></rotate></keyframe>
<keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.38397"><axis x="-0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.54907"><axis x="-0.87383" y="0.44118" z="-0.20441"/></rotate></keyframe>
<keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.67491"><axis x="-0.79062" y="0.50756" z="-0.34249"/></rotate></keyframe>
<keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.54907"><axis x="-0.87383" y="0.44118" z="-0.20441"/></rotate></keyframe>
<keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.38397"><axis x="-0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.54907"><axis x="-0.36077" y="-0.44118" z="0.82171"/></rotate></keyframe>
<keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.67491"><axis x="-0.20038" y="-0.50756" z="0.83799"/></rotate></keyframe>
</keyframes></track>
<track bone="forearm_l"><keyframes>
<keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.30002"><axis x="-0.9439" y="0.32243" z="-0.07134"/></rotate></keyframe>
<keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.33921"><axis x="-0.90106" y="0.38541" z="-0.19889"/></rotate></keyframe>
<keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.45432"><axis x="-0.79084" y="0.46843" z="-0.39389"/></rotate></keyframe>
<keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.58428"><axis x="-0.70534" y="0.50471" z="-0.49776"/></rotate></keyframe>
<keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.64037"><axis x="-0.67735" y="0.51358" z="-0.52672"/></rotate></keyframe>
<keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.58428"><axis x="-0.70534" y="0.50471" z="-0.49776"/></rotate></keyframe>
<keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.45432"><axis x="-0.79084" y="0.46843" z="-0.39389"/></rotate></keyframe>
<keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.33921"><axis x="-0.90106" y="0.38541" z="-0.19889"/></rotate></keyframe>
<keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.30002"><axis x="-0.9439" y="0.32243" z="-0.07134"/></rotate></keyframe>
</keyframes></track>
<track bone="thigh_r"><keyframes>
<keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.45379"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.02468"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.41888"><axis x="-1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.61707"><axis x="-1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.45379"><axis x="-1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.32087"><axis x="-1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.32087"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.45379"><axis x="1" y="0" z="0"/></rotate></keyframe>
</keyframes></track>
<track bone="shin_r"><keyframes>
<keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.10472"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.78349"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="1.06465"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.78349"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.10472"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.10472"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.10472"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.10472"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.10472"><axis x="1" y="0" z="0"/></rotate></keyframe>
</keyframes></track>
<track bone="foot_r"><keyframes>
<keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.41888"><axis x="-1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.51198"><axis x="-1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.36652"><axis x="-1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.0677"><axis x="-1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.20944"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.11742"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.10472"><axis x="-1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.32686"><axis x="-1" y="0" z="0"/></rotate></keyframe>
<keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.41888"><axis x="-1" y="0" z="0"/></rotate></keyframe>
</keyframes></track>
<track bone="arm_r"><keyframes>
<keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.67491"><axis x="-0.79062" y="-0.50756" z="0.34249"/></rotate></keyframe>
<keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.54907"><axis x="-0.87383" y="-0.44118" z="0.20441"/></rotate></keyframe>
<keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.38397"><axis x="-0.89443" y="0" z="-0.44721"/></rotate></keyframe>
<keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.54907"><axis x="-0.36077" y="0.44118" z="-0.82171"/></rotate></keyframe>
<keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.67491"><axis x="-0.20038" y="0.50756" z="-0.83799"/></rotate></keyframe>
<keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.54907"><axis x="-0.36077" y="0.44118" z="-0.82171"/></rotate></keyframe>
<keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.38397"><axis x="-0.89443" y="0" z="-0.44721"/></rotate></keyframe>
<keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.54907"><axis x="-0.87383" y="-0.44118" z="0.20441"/></rotate></keyframe>
<keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.67491"><axis x="-0.79062" y="-0.50756" z="0.34249"/></rotate></keyframe>
</keyframes></track>
<track bone="forearm_r"><keyframes>
<keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.64037"><axis x="-0.67735" y="-0.51358" z="0.52672"/></rotate></keyframe>
<keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.58428"><axis x="-0.70534" y="-0.50471" z="0.49776"/></rotate></keyframe>
<keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.45432"><axis x="-0.79084" y="-0.46843" z="0.39389"/></rotate></keyframe>
<keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.33921"><axis x="-0.90106" y="-0.38541" z="0.19889"/></rotate></keyframe>
<keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.30002"><axis x="-0.9439" y="-0.32243" z="0.07134"/></rotate></keyframe>
<keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.33921"><axis x="-0.90106" y="-0.38541" z="0.19889"/></rotate></keyframe>
<keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.45432"><axis x="-0.79084" y="-0.46843" z="0.39389"/></rotate></keyframe>
<keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.58428"><axis x="-0.70534" y="-0.50471" z="0.49776"/></rotate></keyframe>
<keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.64037"><axis x="-0.67735" y="-0.51358" z="0.52672"/></rotate></keyframe>
</keyframes></track>
</tracks></animation>
<animation name="wave" length="2"><tracks>
<track bone="spine"><keyframes>
<keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.01364"><axis x="0" y="0" z="-1"/></rotate></keyframe>
<keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.04363"><axis x="0" y="0" z="-1"/></rotate></keyframe>
<keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.07363"><axis x="0" y="0" z="-1"/></rotate></keyframe>
<keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.08727"><axis x="0" y="0" z="-1"/></rotate></keyframe>
<keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.08727"><axis x="0" y="0" z="-1"/></rotate></keyframe>
<keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.08727"><axis x="0" y="0" z="-1"/></rotate></keyframe>
<keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.08727"><axis x="0" y="0" z="-1"/></rotate></keyframe>
<keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.08727"><axis x="0" y="0" z="-1"/></rotate></keyframe>
<keyframe time="1.125"><translate x="0" y="0" z="0"/><rotate angle="0.08727"><axis x="0" y="0" z="-1"/></rotate></keyframe>
<keyframe time="1.25"><translate x="0" y="0" z="0"/><rotate angle="0.08727"><axis x="0" y="0" z="-1"/></rotate></keyframe>
<keyframe time="1.375"><translate x="0" y="0" z="0"/><rotate angle="0.08727"><axis x="0" y="0" z="-1"/></rotate></keyframe>
<keyframe time="1.5"><translate x="0" y="0" z="0"/><rotate angle="0.08727"><axis x="0" y="0" z="-1"/></rotate></keyframe>
<keyframe time="1.625"><translate x="0" y="0" z="0"/><rotate angle="0.07363"><axis x="0" y="0" z="-1"/></rotate></keyframe>
<keyframe time="1.75"><translate x="0" y="0" z="0"/><rotate angle="0.04363"><axis x="0" y="0" z="-1"/></rotate></keyframe>
<keyframe time="1.875"><translate x="0" y="0" z="0"/><rotate angle="0.01364"><axis x="0" y="0" z="-1"/></rotate></keyframe>
<keyframe time="2"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
</keyframes></track>
<track bone="head"><keyframes>
<keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.01909"><axis x="0" y="0" z="-1"/></rotate></keyframe>
<keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.05236"><axis x="0" y="0" z="-1"/></rotate></keyframe>
<keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.10308"><axis x="0" y="0" z="-1"/></rotate></keyframe>
<keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.13963"><axis x="0" y="0" z="-1"/></rotate></keyframe>
<keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.12217"><axis x="0" y="0" z="-1"/></rotate></keyframe>
<keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.10472"><axis x="0" y="0" z="-1"/></rotate></keyframe>
<keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.12217"><axis x="0" y="0" z="-1"/></rotate></keyframe>
<keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.13963"><axis x="0" y="0" z="-1"/></rotate></keyframe>
<keyframe time="1.125"><translate x="0" y="0" z="0"/><rotate angle="0.12217"><axis x="0" y="0" z="-1"/></rotate></keyframe>
<keyframe time="1.25"><translate x="0" y="0" z="0"/><rotate angle="0.10472"><axis x="0" y="0" z="-1"/></rotate></keyframe>
<keyframe time="1.375"><translate x="0" y="0" z="0"/><rotate angle="0.12217"><axis x="0" y="0" z="-1"/></rotate></keyframe>
<keyframe time="1.5"><translate x="0" y="0" z="0"/><rotate angle="0.13963"><axis x="0" y="0" z="-1"/></rotate></keyframe>
<keyframe time="1.625"><translate x="0" y="0" z="0"/><rotate angle="0.10308"><axis x="0" y="0" z="-1"/></rotate></keyframe>
<keyframe time="1.75"><translate x="0" y="0" z="0"/><rotate angle="0.05236"><axis x="0" y="0" z="-1"/></rotate></keyframe>
<keyframe time="1.875"><translate x="0" y="0" z="0"/><rotate angle="0.01909"><axis x="0" y="0" z="-1"/></rotate></keyframe>
<keyframe time="2"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
</keyframes></track>
<track bone="arm_l"><keyframes>
<keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.34907"><axis x="-0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.3327"><axis x="-0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.29671"><axis x="-0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.26071"><axis x="-0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.24435"><axis x="-0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.24435"><axis x="-0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.24435"><axis x="-0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.24435"><axis x="-0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.24435"><axis x="-0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="1.125"><translate x="0" y="0" z="0"/><rotate angle="0.24435"><axis x="-0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="1.25"><translate x="0" y="0" z="0"/><rotate angle="0.24435"><axis x="-0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="1.375"><translate x="0" y="0" z="0"/><rotate angle="0.24435"><axis x="-0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="1.5"><translate x="0" y="0" z="0"/><rotate angle="0.24435"><axis x="-0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="1.625"><translate x="0" y="0" z="0"/><rotate angle="0.26071"><axis x="-0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="1.75"><translate x="0" y="0" z="0"/><rotate angle="0.29671"><axis x="-0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="1.875"><translate x="0" y="0" z="0"/><rotate angle="0.3327"><axis x="-0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="2"><translate x="0" y="0" z="0"/><rotate angle="0.34907"><axis x="-0.89443" y="0" z="0.44721"/></rotate></keyframe>
</keyframes></track>
<track bone="arm_r"><keyframes>
<keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.34907"><axis x="-0.89443" y="0" z="-0.44721"/></rotate></keyframe>
<keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.17126"><axis x="-0.94384" y="-0.08308" z="-0.31979"/></rotate></keyframe>
<keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.24303"><axis x="0.68335" y="-0.12346" z="0.71958"/></rotate></keyframe>
<keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.63948"><axis x="0.76613" y="-0.03549" z="0.64171"/></rotate></keyframe>
<keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.8206"><axis x="0.77529" y="-0.01359" z="0.63146"/></rotate></keyframe>
<keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.8206"><axis x="0.77529" y="-0.01359" z="0.63146"/></rotate></keyframe>
<keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.8206"><axis x="0.77529" y="-0.01359" z="0.63146"/></rotate></keyframe>
<keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.8206"><axis x="0.77529" y="-0.01359" z="0.63146"/></rotate></keyframe>
<keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.8206"><axis x="0.77529" y="-0.01359" z="0.63146"/></rotate></keyframe>
<keyframe time="1.125"><translate x="0" y="0" z="0"/><rotate angle="0.8206"><axis x="0.77529" y="-0.01359" z="0.63146"/></rotate></keyframe>
<keyframe time="1.25"><translate x="0" y="0" z="0"/><rotate angle="0.8206"><axis x="0.77529" y="-0.01359" z="0.63146"/></rotate></keyframe>
<keyframe time="1.375"><translate x="0" y="0" z="0"/><rotate angle="0.8206"><axis x="0.77529" y="-0.01359" z="0.63146"/></rotate></keyframe>
<keyframe time="1.5"><translate x="0" y="0" z="0"/><rotate angle="0.8206"><axis x="0.77529" y="-0.01359" z="0.63146"/></rotate></keyframe>
<keyframe time="1.625"><translate x="0" y="0" z="0"/><rotate angle="0.63948"><axis x="0.76613" y="-0.03549" z="0.64171"/></rotate></keyframe>
<keyframe time="1.75"><translate x="0" y="0" z="0"/><rotate angle="0.24303"><axis x="0.68335" y="-0.12346" z="0.71958"/></rotate></keyframe>
<keyframe time="1.875"><translate x="0" y="0" z="0"/><rotate angle="0.17126"><axis x="-0.94384" y="-0.08308" z="-0.31979"/></rotate></keyframe>
<keyframe time="2"><translate x="0" y="0" z="0"/><rotate angle="0.34907"><axis x="-0.89443" y="0" z="-0.44721"/></rotate></keyframe>
</keyframes></track>
<track bone="forearm_r"><keyframes>
<keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.10363"><axis x="0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.17453"><axis x="0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.5596"><axis x="0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.97738"><axis x="0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.66323"><axis x="0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.34907"><axis x="0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.66323"><axis x="0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.97738"><axis x="0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="1.125"><translate x="0" y="0" z="0"/><rotate angle="0.66323"><axis x="0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="1.25"><translate x="0" y="0" z="0"/><rotate angle="0.34907"><axis x="0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="1.375"><translate x="0" y="0" z="0"/><rotate angle="0.66323"><axis x="0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="1.5"><translate x="0" y="0" z="0"/><rotate angle="0.97738"><axis x="0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="1.625"><translate x="0" y="0" z="0"/><rotate angle="0.5596"><axis x="0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="1.75"><translate x="0" y="0" z="0"/><rotate angle="0.17453"><axis x="0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="1.875"><translate x="0" y="0" z="0"/><rotate angle="0.10363"><axis x="0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="2"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
</keyframes></track>
<track bone="hand_r"><keyframes>
<keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.12217"><axis x="-0.89443" y="0" z="-0.44721"/></rotate></keyframe>
<keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.24435"><axis x="0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.24435"><axis x="-0.89443" y="0" z="-0.44721"/></rotate></keyframe>
<keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.24435"><axis x="0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="1.125"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="1.25"><translate x="0" y="0" z="0"/><rotate angle="0.24435"><axis x="-0.89443" y="0" z="-0.44721"/></rotate></keyframe>
<keyframe time="1.375"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="1.5"><translate x="0" y="0" z="0"/><rotate angle="0.24435"><axis x="0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="1.625"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="1.75"><translate x="0" y="0" z="0"/><rotate angle="0.12217"><axis x="-0.89443" y="0" z="-0.44721"/></rotate></keyframe>
<keyframe time="1.875"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="2"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
</keyframes></track>
</tracks></animation>
<animation name="idle" length="2"><tracks>
<track bone="spine"><keyframes>
<keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.01002"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.01851"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.02419"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.02618"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.02419"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.01851"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.01002"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="1.125"><translate x="0" y="0" z="0"/><rotate angle="0.01002"><axis x="-1" y="0" z="0"/></rotate></keyframe>
<keyframe time="1.25"><translate x="0" y="0" z="0"/><rotate angle="0.01851"><axis x="-1" y="0" z="0"/></rotate></keyframe>
<keyframe time="1.375"><translate x="0" y="0" z="0"/><rotate angle="0.02419"><axis x="-1" y="0" z="0"/></rotate></keyframe>
<keyframe time="1.5"><translate x="0" y="0" z="0"/><rotate angle="0.02618"><axis x="-1" y="0" z="0"/></rotate></keyframe>
<keyframe time="1.625"><translate x="0" y="0" z="0"/><rotate angle="0.02419"><axis x="-1" y="0" z="0"/></rotate></keyframe>
<keyframe time="1.75"><translate x="0" y="0" z="0"/><rotate angle="0.01851"><axis x="-1" y="0" z="0"/></rotate></keyframe>
<keyframe time="1.875"><translate x="0" y="0" z="0"/><rotate angle="0.01002"><axis x="-1" y="0" z="0"/></rotate></keyframe>
<keyframe time="2"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
</keyframes></track>
<track bone="head"><keyframes>
<keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.01336"><axis x="-1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.02468"><axis x="-1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.03225"><axis x="-1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.03491"><axis x="-1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.03225"><axis x="-1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.02468"><axis x="-1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.01336"><axis x="-1" y="0" z="0"/></rotate></keyframe>
<keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="1.125"><translate x="0" y="0" z="0"/><rotate angle="0.01336"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="1.25"><translate x="0" y="0" z="0"/><rotate angle="0.02468"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="1.375"><translate x="0" y="0" z="0"/><rotate angle="0.03225"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="1.5"><translate x="0" y="0" z="0"/><rotate angle="0.03491"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="1.625"><translate x="0" y="0" z="0"/><rotate angle="0.03225"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="1.75"><translate x="0" y="0" z="0"/><rotate angle="0.02468"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="1.875"><translate x="0" y="0" z="0"/><rotate angle="0.01336"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="2"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
</keyframes></track>
<track bone="arm_l"><keyframes>
<keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.41888"><axis x="-0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.40552"><axis x="-0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.3942"><axis x="-0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.38663"><axis x="-0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.38397"><axis x="-0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.38663"><axis x="-0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.3942"><axis x="-0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.40552"><axis x="-0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.41888"><axis x="-0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="1.125"><translate x="0" y="0" z="0"/><rotate angle="0.43224"><axis x="-0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="1.25"><translate x="0" y="0" z="0"/><rotate angle="0.44356"><axis x="-0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="1.375"><translate x="0" y="0" z="0"/><rotate angle="0.45113"><axis x="-0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="1.5"><translate x="0" y="0" z="0"/><rotate angle="0.45379"><axis x="-0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="1.625"><translate x="0" y="0" z="0"/><rotate angle="0.45113"><axis x="-0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="1.75"><translate x="0" y="0" z="0"/><rotate angle="0.44356"><axis x="-0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="1.875"><translate x="0" y="0" z="0"/><rotate angle="0.43224"><axis x="-0.89443" y="0" z="0.44721"/></rotate></keyframe>
<keyframe time="2"><translate x="0" y="0" z="0"/><rotate angle="0.41888"><axis x="-0.89443" y="0" z="0.44721"/></rotate></keyframe>
</keyframes></track>
<track bone="forearm_l"><keyframes>
<keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.27242"><axis x="-0.92779" y="0.34547" z="-0.14088"/></rotate></keyframe>
<keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.2641"><axis x="-0.93822" y="0.32909" z="-0.10699"/></rotate></keyframe>
<keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.25737"><axis x="-0.94635" y="0.31397" z="-0.07645"/></rotate></keyframe>
<keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.25305"><axis x="-0.95133" y="0.3032" z="-0.0551"/></rotate></keyframe>
<keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.25157"><axis x="-0.95298" y="0.29929" z="-0.04743"/></rotate></keyframe>
<keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.25305"><axis x="-0.95133" y="0.3032" z="-0.0551"/></rotate></keyframe>
<keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.25737"><axis x="-0.94635" y="0.31397" z="-0.07645"/></rotate></keyframe>
<keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.2641"><axis x="-0.93822" y="0.32909" z="-0.10699"/></rotate></keyframe>
<keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.27242"><axis x="-0.92779" y="0.34547" z="-0.14088"/></rotate></keyframe>
<keyframe time="1.125"><translate x="0" y="0" z="0"/><rotate angle="0.28114"><axis x="-0.91671" y="0.36039" z="-0.17253"/></rotate></keyframe>
<keyframe time="1.25"><translate x="0" y="0" z="0"/><rotate angle="0.2888"><axis x="-0.90695" y="0.37197" z="-0.19768"/></rotate></keyframe>
<keyframe time="1.375"><translate x="0" y="0" z="0"/><rotate angle="0.29405"><axis x="-0.90031" y="0.3792" z="-0.21366"/></rotate></keyframe>
<keyframe time="1.5"><translate x="0" y="0" z="0"/><rotate angle="0.29592"><axis x="-0.89796" y="0.38165" z="-0.21913"/></rotate></keyframe>
<keyframe time="1.625"><translate x="0" y="0" z="0"/><rotate angle="0.29405"><axis x="-0.90031" y="0.3792" z="-0.21366"/></rotate></keyframe>
<keyframe time="1.75"><translate x="0" y="0" z="0"/><rotate angle="0.2888"><axis x="-0.90695" y="0.37197" z="-0.19768"/></rotate></keyframe>
<keyframe time="1.875"><translate x="0" y="0" z="0"/><rotate angle="0.28114"><axis x="-0.91671" y="0.36039" z="-0.17253"/></rotate></keyframe>
<keyframe time="2"><translate x="0" y="0" z="0"/><rotate angle="0.27242"><axis x="-0.92779" y="0.34547" z="-0.14088"/></rotate></keyframe>
</keyframes></track>
<track bone="arm_r"><keyframes>
<keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.41888"><axis x="-0.89443" y="0" z="-0.44721"/></rotate></keyframe>
<keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.40552"><axis x="-0.89443" y="0" z="-0.44721"/></rotate></keyframe>
<keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.3942"><axis x="-0.89443" y="0" z="-0.44721"/></rotate></keyframe>
<keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.38663"><axis x="-0.89443" y="0" z="-0.44721"/></rotate></keyframe>
<keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.38397"><axis x="-0.89443" y="0" z="-0.44721"/></rotate></keyframe>
<keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.38663"><axis x="-0.89443" y="0" z="-0.44721"/></rotate></keyframe>
<keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.3942"><axis x="-0.89443" y="0" z="-0.44721"/></rotate></keyframe>
<keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.40552"><axis x="-0.89443" y="0" z="-0.44721"/></rotate></keyframe>
<keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.41888"><axis x="-0.89443" y="0" z="-0.44721"/></rotate></keyframe>
<keyframe time="1.125"><translate x="0" y="0" z="0"/><rotate angle="0.43224"><axis x="-0.89443" y="0" z="-0.44721"/></rotate></keyframe>
<keyframe time="1.25"><translate x="0" y="0" z="0"/><rotate angle="0.44356"><axis x="-0.89443" y="0" z="-0.44721"/></rotate></keyframe>
<keyframe time="1.375"><translate x="0" y="0" z="0"/><rotate angle="0.45113"><axis x="-0.89443" y="0" z="-0.44721"/></rotate></keyframe>
<keyframe time="1.5"><translate x="0" y="0" z="0"/><rotate angle="0.45379"><axis x="-0.89443" y="0" z="-0.44721"/></rotate></keyframe>
<keyframe time="1.625"><translate x="0" y="0" z="0"/><rotate angle="0.45113"><axis x="-0.89443" y="0" z="-0.44721"/></rotate></keyframe>
<keyframe time="1.75"><translate x="0" y="0" z="0"/><rotate angle="0.44356"><axis x="-0.89443" y="0" z="-0.44721"/></rotate></keyframe>
<keyframe time="1.875"><translate x="0" y="0" z="0"/><rotate angle="0.43224"><axis x="-0.89443" y="0" z="-0.44721"/></rotate></keyframe>
<keyframe time="2"><translate x="0" y="0" z="0"/><rotate angle="0.41888"><axis x="-0.89443" y="0" z="-0.44721"/></rotate></keyframe>
</keyframes></track>
<track bone="forearm_r"><keyframes>
<keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.27242"><axis x="-0.92779" y="-0.34547" z="0.14088"/></rotate></keyframe>
<keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.2641"><axis x="-0.93822" y="-0.32909" z="0.10699"/></rotate></keyframe>
<keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.25737"><axis x="-0.94635" y="-0.31397" z="0.07645"/></rotate></keyframe>
<keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.25305"><axis x="-0.95133" y="-0.3032" z="0.0551"/></rotate></keyframe>
<keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.25157"><axis x="-0.95298" y="-0.29929" z="0.04743"/></rotate></keyframe>
<keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.25305"><axis x="-0.95133" y="-0.3032" z="0.0551"/></rotate></keyframe>
<keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.25737"><axis x="-0.94635" y="-0.31397" z="0.07645"/></rotate></keyframe>
<keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.2641"><axis x="-0.93822" y="-0.32909" z="0.10699"/></rotate></keyframe>
<keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.27242"><axis x="-0.92779" y="-0.34547" z="0.14088"/></rotate></keyframe>
<keyframe time="1.125"><translate x="0" y="0" z="0"/><rotate angle="0.28114"><axis x="-0.91671" y="-0.36039" z="0.17253"/></rotate></keyframe>
<keyframe time="1.25"><translate x="0" y="0" z="0"/><rotate angle="0.2888"><axis x="-0.90695" y="-0.37197" z="0.19768"/></rotate></keyframe>
<keyframe time="1.375"><translate x="0" y="0" z="0"/><rotate angle="0.29405"><axis x="-0.90031" y="-0.3792" z="0.21366"/></rotate></keyframe>
<keyframe time="1.5"><translate x="0" y="0" z="0"/><rotate angle="0.29592"><axis x="-0.89796" y="-0.38165" z="0.21913"/></rotate></keyframe>
<keyframe time="1.625"><translate x="0" y="0" z="0"/><rotate angle="0.29405"><axis x="-0.90031" y="-0.3792" z="0.21366"/></rotate></keyframe>
<keyframe time="1.75"><translate x="0" y="0" z="0"/><rotate angle="0.2888"><axis x="-0.90695" y="-0.37197" z="0.19768"/></rotate></keyframe>
<keyframe time="1.875"><translate x="0" y="0" z="0"/><rotate angle="0.28114"><axis x="-0.91671" y="-0.36039" z="0.17253"/></rotate></keyframe>
<keyframe time="2"><translate x="0" y="0" z="0"/><rotate angle="0.27242"><axis x="-0.92779" y="-0.34547" z="0.14088"/></rotate></keyframe>
</keyframes></track>
</tracks></animation>
<animation name="run" length="0.75"><tracks>
<track bone="hips"><keyframes>
<keyframe time="0"><translate x="0" y="-0.025" z="0"/><rotate angle="0.18873"><axis x="0.55373" y="-0.83155" z="0.04358"/></rotate></keyframe>
<keyframe time="0.125"><translate x="0.02165" y="-0.01" z="0.2"/><rotate angle="0.14586"><axis x="0.73361" y="-0.55949" z="-0.38573"/></rotate></keyframe>
<keyframe time="0.25"><translate x="0.02165" y="-0.01" z="0.4"/><rotate angle="0.14241"><axis x="0.71804" y="0.52859" z="-0.45279"/></rotate></keyframe>
<keyframe time="0.375"><translate x="0" y="-0.025" z="0.6"/><rotate angle="0.18873"><axis x="0.55373" y="0.83155" z="-0.04358"/></rotate></keyframe>
<keyframe time="0.5"><translate x="-0.02165" y="-0.01" z="0.8"/><rotate angle="0.14586"><axis x="0.73361" y="0.55949" z="0.38573"/></rotate></keyframe>
<keyframe time="0.625"><translate x="-0.02165" y="-0.01" z="1"/><rotate angle="0.14241"><axis x="0.71804" y="-0.52859" z="0.45279"/></rotate></keyframe>
<keyframe time="0.75"><translate x="0" y="-0.025" z="1.2"/><rotate angle="0.18873"><axis x="0.55373" y="-0.83155" z="0.04358"/></rotate></keyframe>
</keyframes></track>
<track bone="spine"><keyframes>
<keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.31201"><axis x="0.44459" y="0.89355" z="-0.06248"/></rotate></keyframe>
<keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.20468"><axis x="0.69642" y="0.69642" z="0.17321"/></rotate></keyframe>
<keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.20031"><axis x="0.67999" y="-0.67999" z="0.27428"/></rotate></keyframe>
<keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.31201"><axis x="0.44459" y="-0.89355" z="0.06248"/></rotate></keyframe>
<keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.20468"><axis x="0.69642" y="-0.69642" z="-0.17321"/></rotate></keyframe>
<keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.20031"><axis x="0.67999" y="0.67999" z="-0.27428"/></rotate></keyframe>
<keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.31201"><axis x="0.44459" y="0.89355" z="-0.06248"/></rotate></keyframe>
</keyframes></track>
<track bone="head"><keyframes>
<keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.22746"><axis x="-0.84298" y="-0.53546" z="-0.05156"/></rotate></keyframe>
<keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.20456"><axis x="-0.94269" y="-0.31187" z="0.11862"/></rotate></keyframe>
<keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.20282"><axis x="-0.94168" y="0.28593" z="0.17745"/></rotate></keyframe>
<keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.22746"><axis x="-0.84298" y="0.53546" z="0.05156"/></rotate></keyframe>
<keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.20456"><axis x="-0.94269" y="0.31187" z="-0.11862"/></rotate></keyframe>
<keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.20282"><axis x="-0.94168" y="-0.28593" z="-0.17745"/></rotate></keyframe>
<keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.22746"><axis x="-0.84298" y="-0.53546" z="-0.05156"/></rotate></keyframe>
</keyframes></track>
<track bone="thigh_l"><keyframes>
<keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.94248"><axis x="-1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.59341"><axis x="-1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.10472"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.45379"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.34873"><axis x="-1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="1.04686"><axis x="-1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.94248"><axis x="-1" y="0" z="0"/></rotate></keyframe>
</keyframes></track>
<track bone="shin_l"><keyframes>
<keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.34907"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.34907"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.34907"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.34907"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="1.48269"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="1.48269"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.34907"><axis x="1" y="0" z="0"/></rotate></keyframe>
</keyframes></track>
<track bone="foot_l"><keyframes>
<keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.24435"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.01745"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.43633"><axis x="-1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.66322"><axis x="-1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.66306"><axis x="-1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.20927"><axis x="-1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.24435"><axis x="1" y="0" z="0"/></rotate></keyframe>
</keyframes></track>
<track bone="arm_l"><keyframes>
<keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.79472"><axis x="-0.00066" y="-0.53862" z="0.84255"/></rotate></keyframe>
<keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.48158"><axis x="-0.29891" y="-0.44447" z="0.84445"/></rotate></keyframe>
<keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.48158"><axis x="-0.85491" y="0.44447" z="-0.26755"/></rotate></keyframe>
<keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.79472"><axis x="-0.67444" y="0.53862" z="-0.505"/></rotate></keyframe>
<keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.48158"><axis x="-0.85491" y="0.44447" z="-0.26755"/></rotate></keyframe>
<keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.48158"><axis x="-0.29891" y="-0.44447" z="0.84445"/></rotate></keyframe>
<keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.79472"><axis x="-0.00066" y="-0.53862" z="0.84255"/></rotate></keyframe>
</keyframes></track>
<track bone="forearm_l"><keyframes>
<keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.95993"><axis x="-0.4" y="0.44721" z="-0.8"/></rotate></keyframe>
<keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="1.0472"><axis x="-0.4" y="0.44721" z="-0.8"/></rotate></keyframe>
<keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="1.22173"><axis x="-0.4" y="0.44721" z="-0.8"/></rotate></keyframe>
<keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="1.309"><axis x="-0.4" y="0.44721" z="-0.8"/></rotate></keyframe>
<keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="1.22173"><axis x="-0.4" y="0.44721" z="-0.8"/></rotate></keyframe>
<keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="1.0472"><axis x="-0.4" y="0.44721" z="-0.8"/></rotate></keyframe>
<keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.95993"><axis x="-0.4" y="0.44721" z="-0.8"/></rotate></keyframe>
</keyframes></track>
<track bone="thigh_r"><keyframes>
<keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.45379"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.34873"><axis x="-1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="1.04686"><axis x="-1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.94248"><axis x="-1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.59341"><axis x="-1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.10472"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.45379"><axis x="1" y="0" z="0"/></rotate></keyframe>
</keyframes></track>
<track bone="shin_r"><keyframes>
<keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.34907"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="1.48269"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="1.48269"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.34907"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.34907"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.34907"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.34907"><axis x="1" y="0" z="0"/></rotate></keyframe>
</keyframes></track>
<track bone="foot_r"><keyframes>
<keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.66322"><axis x="-1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.66306"><axis x="-1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.20927"><axis x="-1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.24435"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.01745"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.43633"><axis x="-1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.66322"><axis x="-1" y="0" z="0"/></rotate></keyframe>
</keyframes></track>
<track bone="arm_r"><keyframes>
<keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.79472"><axis x="-0.67444" y="-0.53862" z="0.505"/></rotate></keyframe>
<keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.48158"><axis x="-0.85491" y="-0.44447" z="0.26755"/></rotate></keyframe>
<keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.48158"><axis x="-0.29891" y="0.44447" z="-0.84445"/></rotate></keyframe>
<keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.79472"><axis x="-0.00066" y="0.53862" z="-0.84255"/></rotate></keyframe>
<keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.48158"><axis x="-0.29891" y="0.44447" z="-0.84445"/></rotate></keyframe>
<keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.48158"><axis x="-0.85491" y="-0.44447" z="0.26755"/></rotate></keyframe>
<keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.79472"><axis x="-0.67444" y="-0.53862" z="0.505"/></rotate></keyframe>
</keyframes></track>
<track bone="forearm_r"><keyframes>
<keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="1.309"><axis x="-0.4" y="-0.44721" z="0.8"/></rotate></keyframe>
<keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="1.22173"><axis x="-0.4" y="-0.44721" z="0.8"/></rotate></keyframe>
<keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="1.0472"><axis x="-0.4" y="-0.44721" z="0.8"/></rotate></keyframe>
<keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.95993"><axis x="-0.4" y="-0.44721" z="0.8"/></rotate></keyframe>
<keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="1.0472"><axis x="-0.4" y="-0.44721" z="0.8"/></rotate></keyframe>
<keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="1.22173"><axis x="-0.4" y="-0.44721" z="0.8"/></rotate></keyframe>
<keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="1.309"><axis x="-0.4" y="-0.44721" z="0.8"/></rotate></keyframe>
</keyframes></track>
</tracks></animation>
<animation name="attack" length="0.75"><tracks>
<track bone="spine"><keyframes>
<keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.21817"><axis x="0" y="-1" z="0"/></rotate></keyframe>
<keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.43633"><axis x="0" y="-1" z="0"/></rotate></keyframe>
<keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.54148"><axis x="0.25194" y="0.96539" z="-0.06751"/></rotate></keyframe>
<keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.36114"><axis x="0.25513" y="0.96586" z="-0.04499"/></rotate></keyframe>
<keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.18062"><axis x="0.25703" y="0.96614" z="-0.02249"/></rotate></keyframe>
<keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
</keyframes></track>
<track bone="head"><keyframes>
<keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.17453"><axis x="0" y="1" z="0"/></rotate></keyframe>
<keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.34907"><axis x="0" y="1" z="0"/></rotate></keyframe>
<keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.41888"><axis x="0" y="-1" z="0"/></rotate></keyframe>
<keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.27925"><axis x="0" y="-1" z="0"/></rotate></keyframe>
<keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.13963"><axis x="0" y="-1" z="0"/></rotate></keyframe>
<keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
</keyframes></track>
<track bone="arm_r"><keyframes>
<keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.34907"><axis x="-0.89443" y="0" z="-0.44721"/></rotate></keyframe>
<keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.35144"><axis x="-0.10915" y="0.45551" z="-0.88352"/></rotate></keyframe>
<keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.61087"><axis x="0.4" y="0.44721" z="-0.8"/></rotate></keyframe>
<keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="1.20684"><axis x="-0.12303" y="-0.23011" z="0.96536"/></rotate></keyframe>
<keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.77524"><axis x="-0.21458" y="-0.35902" z="0.90833"/></rotate></keyframe>
<keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.38798"><axis x="-0.5799" y="-0.47365" z="0.66285"/></rotate></keyframe>
<keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.34907"><axis x="-0.89443" y="0" z="-0.44721"/></rotate></keyframe>
</keyframes></track>
<track bone="forearm_r"><keyframes>
<keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.17453"><axis x="-0.4" y="-0.44721" z="0.8"/></rotate></keyframe>
<keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="1.00356"><axis x="-0.4" y="-0.44721" z="0.8"/></rotate></keyframe>
<keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="1.8326"><axis x="-0.4" y="-0.44721" z="0.8"/></rotate></keyframe>
<keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
<keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.05818"><axis x="-0.4" y="-0.44721" z="0.8"/></rotate></keyframe>
<keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.11636"><axis x="-0.4" y="-0.44721" z="0.8"/></rotate></keyframe>
<keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.17453"><axis x="-0.4" y="-0.44721" z="0.8"/></rotate></keyframe>
</keyframes></track>
</tracks></animation>
</animations>
</skeleton>
