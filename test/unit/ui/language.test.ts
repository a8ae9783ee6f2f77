import { expect } from 'chai';
import { currentLocale, setLanguage } from '../../../src/ui/language.ts';
import { formatGap, formatNumber, formatTime } from '../../../src/words/format.ts';
import { common } from '../../../src/words/titles.ts';

afterEach(() => setLanguage('en', []));

describe('the language', () => {
  for (const [choice, preferred, language, locale] of [
    ['system', ['fr-FR', 'ja-JP', 'en'], 'ja', 'ja-JP'],
    ['system', ['en-IN', 'ja'], 'en', 'en-IN'],
    ['system', ['de'], 'en', 'en'],
    ['system', ['en-US@posix'], 'en', 'en'],
    ['ja', ['en-GB'], 'ja', 'ja'],
  ]) {
    it(`is ${locale} when ${choice} is chosen and the browser asks for ${preferred}`, () => {
      expect([setLanguage(choice, preferred), currentLocale()]).to.deep.equal([language, locale]);
    });
  }

  it('changes words and numbers at once', () => {
    setLanguage('system', ['en-IN']);
    expect([common().score, formatNumber(1234567)]).to.deep.equal(['Score', '12,34,567']);
    setLanguage('ja', []);
    expect([common().score, formatNumber(1234567)]).to.deep.equal(['スコア', '1,234,567']);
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
