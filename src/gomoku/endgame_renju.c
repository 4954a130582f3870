/* Written by src/tools/endgames.c, from seed 1. */
#include "gomoku/endgame_table.h"

const struct endgame_row endgame_renju[ENDGAME_RENJU_COUNT] = {
    { 2, "ejkfigfgfkghhigjgifihhjfehekifieffjeefhfegeieeed" },
    { 2, "hijhjekejjigijkgiikhkiligijilhikfhghfieiifhhihldjf" },
    { 2, "iifkiggfkekhjhhgjfhhihifjgjeijikldmckdfighhjjjjihf" },
    { 2, "fghkiiekieeihhgjehfjgkflifdidjglhegfjielihigghfhkhjh" },
    { 3, "hhjkigheghekhgiffhehjhihhihfkgjg" },
    { 3, "jikiihkfehhjkhlgfilhjjjhiiifghhhhfgiigfgijik" },
    { 3, "hgfgieeeikgihffhifghhehhhdhcihehdh" },
    { 3, "ieehgekjekghhffggffiffefhiegifjfeieeeddecd" },
    { 4, "kehgghekgiijfhihffhjgfggigfkgjgkhkfl" },
    { 4, "khkgjeheigggjfhhifgflefhghfifghikdhghfhjhkii" },
    { 4, "iffgjghjijgekgggjfffeghekfhffejelfmfkhkeielhidighdgckikjjh" },
    { 4, "hhffgiefgghghffefjigekdlgjghei" },
    { 5, "fjjhkffgkjgejggflgffifhgkikh" },
    { 5, "ghfifghhffehgehifefhfdfceedeiehe" },
    { 5, "eheeggkkgiieejgheiegekeldihificichfkbgafih" },
    { 5, "ifejikkihhiihgjhigjgjikjkghigkgijeeifighkdlcgfkfle" },
    { 6, "hgjkgfgifhjhhfhhggeiiejdgdgehi" },
    { 6, "efjhhfhkkeeehghiggiigfifdfffjiihigfg" },
    { 6, "eigefhjfkgfgeghfehefejekghhhdhchigdjif" },
    { 6, "fhhgjgjiifffihiigghfhigjkflejegehdkhlgidkejhmhnikikghjfdigeelfecdbjffehk" },
    { 7, "fkifjhggigjkhhhfhjgighkhfi" },
    { 7, "fffgejjehigghghegfhfieihfjjhekiihkhjgkkglfikijkhdkfklhhhghfikilgjgei" },
    { 8, "eifijjhekjkhjkhgjljijmjn" },
    { 8, "ekifkfgifikjdkjjejghdjfhclbmhjiihh" },
};
