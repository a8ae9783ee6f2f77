// All that a first game does not need. As one file it compresses far better than in many.
import '../components/paste-box.ts';
import './help/help-screen.ts';
import './lab/lab-screen.ts';
import './play/practice-screen.ts';
import './puzzles/puzzle-screen.ts';
import './puzzles/puzzles-screen.ts';
import './records/records-screen.ts';
import './replay/replay-screen.ts';
import './settings/settings-screen.ts';
import './versus/match-screen.ts';
import './versus/versus-screen.ts';
