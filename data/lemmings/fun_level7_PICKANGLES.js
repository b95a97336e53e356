var level_title = 'On the slant';
var init_lemmings = 15;
var save_lemmings = 14;
var min_release_rate = 55;
var play_time = 180;  // seconds
var lemming_types = new Array();
  lemming_types['climb'] = 0;
  lemming_types['float'] = 0;
  lemming_types['explode'] = 0;
  lemming_types['block'] = 0;
  lemming_types['build'] = 0;
  lemming_types['bash'] = 0;
  lemming_types['mine'] = 3;
  lemming_types['dig'] = 0;
var level_music = '';
var nextlevel_code = 'BOTHATONCE';
var adjoin_theme = 'glacier';

include('../levels/codebase/cb_slant.js');
