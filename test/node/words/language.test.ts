import { describe, it } from 'node:test';
import { expect } from 'chai';
import english from '../../../src/locales/en.json' with { type: 'json' };
import japanese from '../../../src/locales/ja.json' with { type: 'json' };
import { watch } from '../../../src/runtime/observable.ts';
import { chooseLanguage } from '../../../src/words/choose-language.ts';
import { formatGap, formatNumber, formatTime } from '../../../src/words/format.ts';
import { nameOfMode } from '../../../src/words/names.ts';
import { setWords, t } from '../../../src/words/translate.ts';

describe('the language', () => {
  for (const [choice, preferred, language, locale] of [
    ['system', ['fr-FR', 'ja-JP', 'en'], 'ja', 'ja-JP'],
    ['system', ['en-IN', 'ja'], 'en', 'en-IN'],
    ['system', ['de'], 'en', 'en'],
    ['system', ['en-US@posix'], 'en', 'en'],
    ['ja', ['en-GB'], 'ja', 'ja'],
    ['eo', ['ja'], 'ja', 'ja'],
  ]) {
    it(`is ${locale} when ${choice} is chosen and the browser asks for ${preferred}`, () => {
      expect(chooseLanguage(choice, preferred, ['ja', 'en'])).to.eql({ language, locale });
    });
  }

  it('changes words and numbers at once, for whoever watches them', () => {
    const shown = [];
    const stop = watch(
      () => `${t('common.score')} ${formatNumber(1234567)}`,
      (text) => shown.push(text),
    );
    setWords('en-IN', english);
    setWords('ja', japanese);
    stop();
    expect(shown).to.eql(['Score 1,234,567', 'Score 12,34,567', 'スコア 1,234,567']);
  });

  it('decides the plural', () => {
    const lines = () => [1, 2, 5, 21, 1000].map((count) => t('records.lines', { count }));
    expect(lines()).to.eql(['1 line', '2 lines', '5 lines', '21 lines', '1,000 lines']);
    setWords('ru', { records: { lines: '{count, plural, one {a} few {b} other {c}}' } });
    expect(lines().join('')).to.equal('abcac');
  });

  it('has nothing for a name that only an object knows, and leaves a player’s text as it is', () => {
    const names = ['constructor', '__proto__', 'later'];
    expect(names.map(nameOfMode)).to.eql(names);
    expect(t('common.delete', { name: "{name} '<b>' #" })).to.equal("Delete {name} '<b>' #");
  });
});

describe('a time', () => {
  it('is cut rather than rounded, so that no minute has a sixtieth second', () => {
    const times = [0, 1, 2].map((decimals) => formatTime(3599, decimals));
    expect(times).to.deep.equal(['0:59', '0:59.9', '0:59.98']);
    expect(formatTime(3600 + 9 * 60 + 30, 2)).to.equal('1:09.50');
  });

  it('has a sign when it is a gap', () => {
    expect([formatGap(90), formatGap(-3)]).to.deep.equal(['+1.50', '−0.05']);
  });
});
