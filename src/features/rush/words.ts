import { translated } from '../../ui/language.ts';

export const rushWords = translated(
  {
    showTrigger: 'Show the trigger',
    fire: 'Four of a colour pop. Drop the pair on its marked place.',
    wait: 'The ringed blobs start the chain. Keep them clear for their colour.',
  },
  {
    showTrigger: '発火点を表示',
    fire: '同じ色が4つで消えます。印の場所に置きましょう。',
    wait: '丸印が発火点です。同じ色が来るまで、ふさがないでください。',
  },
);
