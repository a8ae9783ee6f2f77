// All that a first game does not need. As one file it compresses far better than in many.
import '../features/paste/paste-box.ts';
import '../features/help/help-screen.ts';
import '../features/lab/lab-screen.ts';
import '../features/practice/practice-screen.ts';
import '../features/train/puzzle-screen.ts';
import '../features/train/puzzle-list.ts';
import '../features/records/records-screen.ts';
import '../features/replay/replay-screen.ts';
import '../features/settings/settings-screen.ts';
import '../features/versus/match-screen.ts';
import '../features/versus/versus-screen.ts';
