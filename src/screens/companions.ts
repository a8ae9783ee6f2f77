// What home and play can begin without, but need soon. It is fetched as soon as the app starts.
import '../audio/sound.ts';
import '../components/app-notices.ts';
import '../components/game-announcer.ts';
import '../components/touch-pad.ts';
import './play/play-menu.ts';
