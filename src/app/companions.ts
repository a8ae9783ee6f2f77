// What home and play can begin without, but need soon. It is fetched as soon as the app starts.
import '../audio/sound.ts';
import './app-notices.ts';
import '../components/game-announcer.ts';
import '../features/play/touch-pad.ts';
import '../features/play/play-menu.ts';
