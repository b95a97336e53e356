"""The maps, squads and briefings. `plan.py` has the key to the maps."""

from breach.plan import Goal, Item, Mission

RIFLEMAN = [Item.RIFLE, Item.AMMO, Item.GRENADE]
MEDIC = [Item.RIFLE, Item.MEDKIT, Item.MEDKIT, Item.AMMO]
SCOUT = [Item.PISTOL, Item.DETECTOR, Item.GRAV_SHOES, Item.TABLET]
GUNNER = [Item.PISTOL, Item.LAUNCHER, Item.ROCKET, Item.ROCKET, Item.SHIELD]
SAPPER = [Item.PISTOL, Item.GRENADE, Item.GRENADE, Item.GRENADE, Item.NEUTRON_BOMB]

# Teaches cover and range: the bridge is short and guarded, the ford long and wild.
COLD_FORD = Mission(
    name="1-cold-ford",
    briefing="The pump house at Cold Ford waters the whole valley. Put a man on each of its two "
    "control squares, and kill three in four of what holds the river.\n"
    "Guns guard the bridge, but cannot reach beyond two cells. The ford to the south has only "
    "wildlife.\n"
    "Leader: your rifle lies beside you. Step off the entry square to let the others in.",
    goals=Goal.KILL | Goal.OCCUPY,
    kill_percent=75,
    squares=2,
    rounds=8,
    squad=[RIFLEMAN, MEDIC, SCOUT, RIFLEMAN],
    floors=[
        """
***tT:...:t**.~~~~~..:t***tT..^^^^..:t
**t:......:t..~~%~~...:tT:..^^^^^^^^.:
*T:..^^^^..:..~~~~~~...:...^^^^^^^^^^.
t:..^^^^^^.....~~~~~......^^########^^
:...^^^^^^.....~~~~~..,...^^#u_ce_u#^^
.....^^^^...:..~~~~~.G....^^#_O__O_#^^
..r.........,,_______.....^^D____M_#^^
.E..........,,_______..M..^^#_k____#^^
..a.....:t.....~~~~~.G....^^###d####^^
.......:tTt...~~~~~~...,..^^+b__R+^^^.
:.....:t**t:..~~~~~........^+l_m_+^^..
t:...:t*B*t..~~~~~~..:t:....++d+++....
*t:...:tTt:..~~%~~..:tTt:..........:..
**t.....:....~~~~~..t**Tt...K.....:t:.
*T:..........~~~~~..:t*t:........:tTt:
t:...:..W...~~~~~~...:t:...+++++..:t*t
:...:t:.....~~~~~..........+x_g+...:t*
...:tTt:...,,,,,,,..B......d_M_+..V.:t
..:t**t:....,,,,,,,........+a_x+.....:
.:t***Tt:...~~~~~~...W.:...+++++..:t..
:t*****t:..~~~~~~~~...:t:........:tTt:
t*******t:.~~~%%~~~~.:tTt:......:t***t
"""
    ],
)

# Teaches doors, lifts and transporters, and that a grenade kills hostages.
THE_LOW_CELLS = Mission(
    name="2-the-low-cells",
    briefing="Three of our surveyors are held under the Karst toll station. Take the lift down, "
    "pick them up, and beam everyone out.\n"
    "A hostage dies with the man who carries him, or in any blast. Marauders open with a grenade, "
    "so kill them before they see you.\n"
    "The warden's transporter leads straight to the landing yard.",
    goals=Goal.RESCUE_HOSTAGES | Goal.EXIT,
    rounds=12,
    squad=[RIFLEMAN, MEDIC, GUNNER, RIFLEMAN, SCOUT],
    floors=[
        """
  #############################
  #_@_+b_@+___+b__+@__#c_s_s__#
  #b__+___+_A_+_A_+__b#__M____#
  #+d+++d+++d+++d+++d+#_n___1_#
  #___________________D_______#
  #__R______M_______R_#p_h___p#
  #####D#######D###############
      #___#  #___#
      #_G_#  #___########
  #####___####___#a__l_l#
  #k__>__________d____P_#
  #k_____________#m_____#
  #______x____W__########
  ################
""",
        """
*t:...:tT*t:.......:t**t:..:t*****
t:.################.:t:.....:tT**t
:..#l_l_b_b+c_w_c_#....########:t:
...#_____M_+______#....#k____x#.:.
...#_a_____d___R__D....D__X___#...
...#++++d+++++d+++#..K.#____2_#...
:..#______________#....#_G__m_#..:
t:.#p__n____n___p_#....########.:t
*t.#++++d+++______#.............t*
t:.#x______+_M____#..(0)..(0)..:t*
:..#__<___k+______#.............:t
...############D###...P....:.....:
............,.G.,.........:t:.....
.:t:..................:..:tTt:..:.
:tTt:....:.....:t:...:t:..t**t.:t:
t***t:..:t:...:t*t:.......:tt:.tTt
:t*t:..........:t:....B.....:.:t**
.:t:..r......................:t***
..:..E....:tT:.....:t:......:t****
:.....a..:t***t:..:tTt:...:tT*****
""",
    ],
)

# The whole squad, on three fronts. Grav shoes cross the lake, and a rocket opens the thin walls.
HERON_LAKE = Mission(
    name="3-heron-lake",
    briefing="A courier ship broke up over Heron Lake, and the garrison reached it first. Bring "
    "back all three data packs: one in the wreck, one in the barracks, one on the island.\n"
    "A tank holds the causeway. Grav shoes cross water, but whoever ends a round afloat drowns.\n"
    "Kill four in ten, so that nobody follows us.",
    goals=Goal.RECOVER_PACKS | Goal.KILL,
    kill_percent=40,
    rounds=10,
    squad=[RIFLEMAN, MEDIC, SCOUT, GUNNER, RIFLEMAN, SAPPER, MEDIC, SCOUT, RIFLEMAN],
    floors=[
        """
***t:..,...,..:t*t:.....:t**t:...............:
*t:..#####,,...:t:.......:t:..+++++++++++++..t
t:.###c_s,,.A...........:.....+b_b_b+c_$_s+..:
:.##_$__A_,,#..:.......:t:....+__M__+__M__+...
:.###c_x___##.:t:..V..:tTt:...+++d+++++d+++.:.
t:..####_###..tTt......:t:....d_____R_____+:t:
*t:..,,.,.A..:t*t:.........G..+l_a_+__n_m_+tTt
**t:...,......:t:...~~~~~.....+++++++d+++++:t:
*Tt:..:...W......~~~~~~~~~~~.......G........:.
t:...:t:.......~~~~~~~~~~~~~~~........(0).....
:...:tTt:.....~~~~~~~~~~~~~~~~~~...M..........
...:t*B*t:...~~~~~~~..:..~~~~~~~~.........:...
....:t*t:....~~~~~~.#####.~~~~~~~..^^^^..:t:..
.....:t:....~~~~~~..#$_c#G.~~~~~~.^^^^^^.tTt:.
............~~~~~~..#_M_D...,,K,,.^^^P^^.:t*t:
..^^^^......~~~~~~.V#h_a#G.~~~~~~.^^^^^^..:t*t
.^^^^^^......~~~~~~.#####.~~~~~~~..^^^^....:t*
^^^^^^^^.....~~~~~~~..:..~~~~~~~~.......K...:t
^^^r^^^^......~~~~~~~~~~~~~~~~~~...:.........:
^^E^^^^^.......~~~~~~~~~~~~~~~~...:t:...:t:...
^^^v^^^..:.......~~~~~%%~~~~~....:tTt:.:tTt:..
.^^^^^..:t:.........~~%%~~....W..t*B*t:.:t*t:.
.......:tTt:....:...,,,,,,.......:t*t:...:t*t:
:t:...:t***t:..:t:..,,,,,,..M.....:t:...:tT**t
t*t:.:t*****t::tTt:.~~%%~~.....:.......:t*****
***tTt********t***t.~~~%~~.:t:.tTt:..:tT******
"""
    ],
)

# All five floors. Each lift is across the floor from the last.
DEAD_LETTERS = Mission(
    name="4-dead-letters",
    briefing="The archive tower at Vell holds the names of all our agents, on three data packs. "
    "Destroy them, then beam everyone out from the roof.\n"
    "Only a grenade or a rocket will do it, so do not spend them all on the way up. A marauder's "
    "grenade serves as well as yours.\n"
    "A service transporter in the cellar skips two floors, and two of the packs.",
    goals=Goal.DESTROY_PACKS | Goal.EXIT,
    rounds=20,
    squad=[RIFLEMAN, MEDIC, SAPPER, GUNNER, RIFLEMAN],
    floors=[
        """
#######################
#k_k___+(0)_(0)+__u__1#
#_r____+_______+_A____#
#E_____d___W___d______#
#_a____+_______+u___A_#
#x___x_+++d+++++++++++#
########______#
       #_W____#########
       #____e_____R___#
       #k_____#_____>_#
       ################
""",
        """
#######################
#_>___+s_s_s_s+b_b_b_l#
#_____+___$___+___M___#
#__R__+s_____s+_a___m_#
#++d+++++d+++++++d++++#
#_____________________#
#p___G____M_____G____p#
#++++d++++#___#+++d+++#
#w_c___c_w#___#_______#
#___g___P_#p_p#_____<_#
#######################
""",
        """
#######################
#_<___#x_x___x___x_k_k#
#_____D_____K_________#
#_____#___x____x___K__#
###D###########___x___#
#_____#s__$__s#_______#
#_B_B_#___G___#x__M___#
#_____#s_____s####D####
#_g_q_#___R___D_______#
#_m___#s_____s#_____>_#
#######################
""",
        """
#######################
#_>__+p_n_n_p+c_s_s_c_#
#____d___M___d_____$__#
#_P__+_______+_R______#
#+++++++d+++++++++d+++#
#_____________________#
#_2___M_________G_____#
#++d+++++++d+++++++D++#
#l___l+b_______b+_____#
#_a_g_+b__M_m__b+___<_#
#######################
""",
        """
#######
#_<___#+++++++++++++++
#_____D____V_____k___+
#_a___#__u______G____+
#######______________+
  +______(0)______X__+
  +_V________________+
  +____u_____P__G____+
  ++++++++++++++++++++
""",
    ],
)

MISSIONS = [COLD_FORD, THE_LOW_CELLS, HERON_LAKE, DEAD_LETTERS]
