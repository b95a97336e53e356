var level_title = 'Through the wall';
var init_lemmings = 15;
var save_lemmings = 15;
var min_release_rate = 60;
var play_time = 180;  // seconds
var lemming_types = new Array();
  lemming_types['climb'] = 0;
  lemming_types['float'] = 0;
  lemming_types['explode'] = 0;
  lemming_types['block'] = 0;
  lemming_types['build'] = 0;
  lemming_types['bash'] = 5;
  lemming_types['mine'] = 0;
  lemming_types['dig'] = 0;
var level_music = '';
var nextlevel_code = 'DRYFEETNOW';
var adjoin_theme = 'ruins';

include('../levels/codebase/cb_wall.js');
