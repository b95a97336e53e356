var level_title = 'Two doors, one home';
var init_lemmings = 30;
var save_lemmings = 24;
var min_release_rate = 50;
var play_time = 240;  // seconds
var lemming_types = new Array();
  lemming_types['climb'] = 2;
  lemming_types['float'] = 2;
  lemming_types['explode'] = 2;
  lemming_types['block'] = 2;
  lemming_types['build'] = 3;
  lemming_types['bash'] = 2;
  lemming_types['mine'] = 2;
  lemming_types['dig'] = 2;
var level_music = '';
var nextlevel_code = '';
var adjoin_theme = 'volcano';

include('../levels/codebase/cb_doors.js');
