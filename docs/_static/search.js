// Find and rank hits. The index is described in structs/site/frame/search/index.py.
const findHits = (() => {
  const contentRoot = document.documentElement.dataset.content_root;
  const MAX_TERMS = 12;
  const isHan = (text) => text >= "\u3400";
  const memoize = (compute) => {
    const cache = new Map();
    return (key) => (cache.has(key) ? cache : cache.set(key, compute(key))).get(key);
  };

  // Use a script element, because fetch() does not work from file://. A failed load is retried.
  const pendingLoads = {};
  const loadIndexFile = (name) => pendingLoads[name] ??= new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: `${contentRoot}_search/${name}.js` });
    script.onload = () => resolve(self.npstructsSearch[name]);
    script.onerror = () => {
      delete pendingLoads[name];
      reject(new Error(`cannot load ${script.src}`));
    };
    document.head.append(script);
  });

  const listTargets = memoize((index) => index.pages.flatMap(([page, pageTitle, targets]) =>
    targets.map((target) => {
      const isName = typeof target === "string";
      const [anchor, title] = isName ? [`c.${target}`, target] : target;
      const href = `${contentRoot}${page}.html${anchor && `#${anchor}`}`;
      return { isName, href, title: title || pageTitle, context: anchor && pageTitle };
    })));

  // 0 is best: exact, member, suffix, whole parts, prefix of a part, any substring.
  function rankName(name, query, words) {
    if (name === query) return 0;
    const lowercaseName = name.toLowerCase();
    if (lowercaseName === query.toLowerCase()) {
      // Between PyArray_Descr and PyArray_DESCR, prefer the one whose case is closer to the query.
      return 1 + [...name].filter((letter, offset) => letter !== query[offset]).length / 1000;
    }
    if (!words.every((word) => lowercaseName.includes(word))) return Infinity;
    const joined = words.join("");
    const parts = lowercaseName.split(/[._]/);
    const member = lowercaseName.split(".")[1];
    // "item size" is a way to write itemsize, and "descr elsize" names a struct and its member.
    if (member === joined || member === words.join("_")) return 2;
    if (member === words.at(-1)) return words.every((word) => [member, ...parts].includes(word)) ? 2.5 : 3.5;
    // Rank a member last if the query matches only the name of its struct.
    if (member && !words.some((word) => member.includes(word) || word.includes("."))) return 9;
    if (lowercaseName.startsWith(joined) && joined.includes("_")) return 3;
    if (parts.at(-1) === joined || lowercaseName.endsWith(`_${words.join("_")}`)) return name.endsWith(query) ? 3 : 3.2;
    if (words.every((word) => parts.includes(word))) return 4;
    if (words.every((word) => parts.some((part) => part.startsWith(word)))) return 7;
    return 8;
  }

  // A removed name ranks below current names, unless it matches the query exactly.
  function searchNames(query, targets, removed) {
    const words = query.toLowerCase().split(/\s+/);
    return targets
      .filter((target) => target.isName)
      .map((target) => ({ target, rank: rankName(target.title, query, words) }))
      .filter(({ rank }) => rank < Infinity)
      .map(({ target, rank }) => ({ target, rank: rank && removed.has(target) ? rank + 2.4 : rank }))
      .sort((a, b) => a.rank - b.rank || a.target.title.length - b.target.title.length);
  }

  const stemWord = memoize((word) => {
    if (isHan(word)) return word;
    if (word < "а") return new EnglishStemmer().stemWord(word);
    if (!self.RussianStemmer) return word;
    // Snowball keeps the fleeting vowel that distinguishes «ссылок» from «ссылка».
    return new RussianStemmer().stemWord(word).replace(/(?<=...)[ое](?=[кц]$)/, "");
  });

  function splitTerms(query) {
    const tokens = query.toLowerCase().replaceAll("ё", "е").match(/[\u3400-\u9fff]+|[a-z0-9_]{2,}|[а-я]{2,}/g) ?? [];
    const listBigrams = (token) => Array.from({ length: token.length - 1 }, (_, start) => token.slice(start, start + 2));
    return [...new Set(tokens.flatMap((token) => (isHan(token) && token.length > 1 ? listBigrams(token) : token)))];
  }

  // Score each passage that contains the term, an inflection of it, or a word with it as prefix.
  async function scoreTerm(term, matchPrefix, index, passageCount) {
    const second = isHan(term) ? 0 : term.charCodeAt(1);
    const shard = await loadIndexFile((term.charCodeAt(0) * 31 + second) % index.shardCount);
    const scores = new Map();
    for (const [word, postings] of Object.entries(shard)) {
      if (word[0] !== term[0]) continue;
      const isPrefixMatch = (matchPrefix || isHan(term)) && word.startsWith(term);
      const similarity = word === term ? 1 : stemWord(word) === stemWord(term) ? 0.9 : isPrefixMatch ? 0.5 : 0;
      let passage = 0;
      for (const posting of similarity ? postings : []) {
        passage += Math.floor(posting / index.weightBase);
        scores.set(passage, Math.max(scores.get(passage) ?? 0, similarity * (1 + posting % index.weightBase)));
      }
    }
    return { scores, idf: Math.log(1 + passageCount / (1 + scores.size)) };
  }

  // The pages say "element" where NumPy's names say "item".
  const SYNONYMS = new Map([["item", "element"], ["items", "elements"]]);
  async function scoreWithSynonym(term, matchPrefix, index, passageCount) {
    const literal = await scoreTerm(term, matchPrefix, index, passageCount);
    if (!SYNONYMS.has(term)) return literal;
    const { scores, idf } = await scoreTerm(SYNONYMS.get(term), false, index, passageCount);
    for (const [passage, score] of literal.scores) scores.set(passage, Math.max(score, scores.get(passage) ?? 0));
    return { scores, idf };
  }

  async function searchProse(query, index, targets) {
    const terms = splitTerms(query).slice(0, MAX_TERMS);
    const termScores = await Promise.all(
      terms.map((term, position) => scoreWithSynonym(term, position === terms.length - 1, index, targets.length)));
    const listMatchedTerms = (passage) => termScores.filter(({ scores }) => scores.has(passage));
    const candidates = [...new Set(termScores.flatMap(({ scores }) => [...scores.keys()]))];
    let matches = candidates.filter((passage) => listMatchedTerms(passage).length === terms.length);
    // A long query may be a pasted message, or Chinese with bigrams that span two words.
    if (!matches.length && terms.length > 3) {
      matches = candidates.filter((passage) => listMatchedTerms(passage).length >= terms.length * 0.66);
    }
    const scorePassage = memoize((passage) =>
      listMatchedTerms(passage).reduce((sum, { scores, idf }) => sum + Math.log1p(scores.get(passage)) * Math.sqrt(idf), 0));
    return matches.sort((a, b) => scorePassage(b) - scorePassage(a)).map((passage) => targets[passage]);
  }

  return async (rawQuery) => {
    const query = rawQuery.normalize("NFKC").trim().replace(/->|::/g, ".").replace(/^[&*]+|(?<=^\w+)\(.*$/g, "");
    const index = await loadIndexFile("index");
    const targets = listTargets(index);
    if (!query) return [];
    const removed = new Set(index.removed.map((passage) => targets[passage]));
    let names = searchNames(query, targets, removed);
    // In pasted code such as arr->data, the left operand is only a variable name.
    if (!names.length && /^\w+\.[a-z_]\w*$/.test(query)) names = searchNames(query.split(".")[1], targets, removed);
    const prose = await searchProse(query, index, targets);
    // The best prose hits go between the close name matches and the other name matches.
    const closeNames = names.filter(({ rank }) => rank < 5).slice(0, 8).map(({ target }) => target);
    const allNames = names.map(({ target }) => target);
    return [...new Set([...closeNames, ...prose.slice(0, 5), ...allNames.slice(0, 25), ...prose, ...allNames])];
  };
})();
