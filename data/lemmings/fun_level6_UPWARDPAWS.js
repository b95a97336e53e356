var level_title = 'A head for heights';
var init_lemmings = 8;
var save_lemmings = 8;
var min_release_rate = 50;
var play_time = 180;  // seconds
var lemming_types = new Array();
  lemming_types['climb'] = 8;
  lemming_types['float'] = 0;
  lemming_types['explode'] = 0;
  lemming_types['block'] = 0;
  lemming_types['build'] = 0;
  lemming_types['bash'] = 0;
  lemming_types['mine'] = 0;
  lemming_types['dig'] = 0;
var level_music = '';
var nextlevel_code = 'PICKANGLES';
var adjoin_theme = 'crystal';

include('../levels/codebase/cb_heights.js');
