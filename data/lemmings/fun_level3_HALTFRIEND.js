var level_title = 'Mind the edge';
var init_lemmings = 15;
var save_lemmings = 11;
var min_release_rate = 50;
var play_time = 180;  // seconds
var lemming_types = new Array();
  lemming_types['climb'] = 0;
  lemming_types['float'] = 0;
  lemming_types['explode'] = 0;
  lemming_types['block'] = 4;
  lemming_types['build'] = 0;
  lemming_types['bash'] = 0;
  lemming_types['mine'] = 0;
  lemming_types['dig'] = 0;
var level_music = '';
var nextlevel_code = 'KNOCKKNOCK';
var adjoin_theme = 'volcano';

include('../levels/codebase/cb_edge.js');
