// The shapes of standard openers, as listed in github.com/swng/opener_db and, for the perfect-clear
// opener, on four.lol.

/**
 * By a name that addresses and stored results rely on. Each picture is one bag, from the top row
 * down: X is left from the bag before, and t is where the T spins in.
 */
export const OPENERS = {
  tki: ['.......J.. L..ZZ.SJJJ LtttZZSSOO LLtIIIISOO'],
  castle: ['.........J .........J L..ZZ.S.JJ LtttZZSSOO LLtIIIISOO'],
  mko: [
    'S.....Z..I SS...ZZ..I JS...ZLOOI JJJ.LLLOOI',
    '.....Z.... X...ZZX..X XX..ZXX..X XXtttXXXXX XXXtXXXXXX',
  ],
  'pc-placed': ['LLLI....SS LOOI...SST JOOI..ZZTT JJJI...ZZT'],
  'pc-held': ['LLL.....SS LOO....SST JOO...ZZTT JJJ....ZZT'],
  dt: [
    '....T..... ...TTTI... ....SSIZZ. OO.SSLIJZZ OO.LLLIJJJ',
    '..LLS..Z.. ...LSSZZ.I JJ.LXSZOOI J..XXXXOOI JtttXXXXXI XXtXXXXXXX XX.XXXXXXX',
    '..XXX..X.. ...XXXXX.X XXtXXXXXXX XttXXXXXXX XXtXXXXXXX',
  ],
  albatross: [
    'I....SS... ILLLSStttZ ILJJJOOtZZ I...JOO.Z.',
    '....S.JJ.. ....SSJ... IIIIZSJtLL XOOZZXXttL XOOZXXXtXL',
  ],
  hachispin: [
    '......Z... I....ZZ... I.JJJZttt. ILLLJOOtSS IL...OOSS.',
    'JJ.....I.. J....SSIOO JtZZSSXIOO XttZZXXILL XtXXXXXXXL XX...XXXXL',
  ],
  gamushiro: [
    'S......I.. SS....TI.. JS.ZZTTIOO JJJ.ZZTIOO',
    'I.......OO I.......OO IJJ.....LL IJ....SSLL XJtZZSSXLL XXttZZXXLL XXtXXXXXXX XXX.XXXXXX',
  ],
  std: [
    'I......... I....L.... I....L.... I.S..LL..J OOSSZZtttJ OO.S.ZZtJJ',
    '.J........ .J........ JJ........ X......SS. XtLLIXSSOO XttLIXZZOO XtXLIXXZZX XX.XIXXXXX',
  ],
  stickspin: [
    '........S. I......tSS IJJ....ttS IJLLLZZtOO IJL...ZZOO',
    '.........I .......OOI S......OOI SSJJJtttXI XSLLJZtXXX XXXLZZ.XXX XXXLZ.XXXX',
  ],
  sdpc: [
    '.Z........ ZZ.......I Zttt...LLI OOtSSJJJLI OOSS...JLI',
    'I......... IOO....... IOOZ...JJJ IXZZ....LJ XXZtttLLLX XXXXtSSXXX XXXXSS.XXX',
  ],
};

export type OpenerName = keyof typeof OPENERS;

/** The mark of a T that spins in. */
export const SPIN_MARK = 't';

/** From the floor up, as a field is. */
export const picturesOf = (name: OpenerName): string[][] =>
  OPENERS[name].map((text) => text.split(' ').reverse());
