var level_title = 'Over the brook';
var init_lemmings = 10;
var save_lemmings = 7;
var min_release_rate = 1;
var play_time = 240;  // seconds
var lemming_types = new Array();
  lemming_types['climb'] = 0;
  lemming_types['float'] = 0;
  lemming_types['explode'] = 0;
  lemming_types['block'] = 0;
  lemming_types['build'] = 6;
  lemming_types['bash'] = 0;
  lemming_types['mine'] = 0;
  lemming_types['dig'] = 0;
var level_music = '';
var nextlevel_code = 'UPWARDPAWS';
var adjoin_theme = 'meadow';

include('../levels/codebase/cb_brook.js');
