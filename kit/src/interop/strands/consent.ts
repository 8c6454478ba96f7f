// Strands has no engine, so its approvals are sentences. Each becomes an approval step, or a question for a person.

const CONSENT =
  '(?:approval|confirmation|permission|consent|sign-?off|authori[sz]ation|go-ahead|green light|(?:the|an|their) ok(?:ay)?|explicit (?:user )?direction)';
const PERSON = '(?:user|human|person|operator|owner|manager|supervisor|approver|reviewer|customer|lead)';
const AGREES = '(?:approv|confirm|decid|direct(?=ed)|authori[sz]|sign(?:s|ed)?[ -]off|agree)';

const ASKS_A_PERSON = new RegExp(
  [
    String.raw`\b(?:get|obtain|seek|secure|request|requires?|needs?|receive|await|(?:wait(?:ing)?|ask|pause|prompt)\b.{0,30}\bfor|until|only (?:after|with|once))\b.{0,60}\b${CONSENT}\b`,
    String.raw`\b(?:not|never)\b.{0,300}\bwithout\b.{0,40}\b${CONSENT}\b`,
    String.raw`\b${CONSENT}\b.{0,40}\b(?:is|are) (?:required|needed|mandatory)\b`,
    String.raw`\b${PERSON}s? (?:to |must |has |have |explicitly )*${AGREES}(?:e|s|es|ed|d)?\b`,
    String.raw`\b${AGREES}\w*\b.{0,60}\b(?:with|by) (?:the |an? |your )?(?:\w+ )?${PERSON}\b`,
    String.raw`\bask (?:the )?${PERSON} (?:if|whether)\b.{0,120}\bbefore\b|\bfor (?:${PERSON} )?${CONSENT} before\b`,
    String.raw`\b(?:until|unless|only (?:after|once|if|when))\b.{0,60}\b(?:approve[sd]|authori[sz]e[sd]|sign(?:s|ed) off|says? yes)\b`,
    String.raw`(?<!\byou )\b(?:must|has to|have to) (?:first )?(?:approve|authori[sz]e|sign off)\b`,
    String.raw`\b(?:check with|consult(?: with)?) (?:the |an? |your )?(?:\w+ )?${PERSON}\b.{0,60}\b(?:before|first)\b`,
    String.raw`\bmust be (?:approved|authori[sz]ed|signed off)\b`,
  ].join('|'),
  'i',
);
/** The group is the first few words of what has to wait. */
const WHAT_FOLLOWS =
  /\b(?:proceed(?:ing)?|continu(?:e|ing)|mov(?:e|ing)(?: on)?) (?:to|with) (.{0,60}?)(?= without| until| unless|[,.]|$)/i;
const ANOTHER_STEP = /\b(?:next|subsequent|other|following) steps?\b|\bstep \d/i;
/** A constraint ends with its reason, which asks for nothing. */
const REASON = /\bbecause\b.*/i;
const BEFORE_GOING_ON = /\b(?:before|not)\b.{0,20}\b(?:proceed|continu|mov(?:e|ing) on)/i;
const TITLE_OF_A_CHECKPOINT = /approv|confirm|review|sign.?off|authori[sz]|checkpoint/i;
/** "Confirm and send" also does the thing that needs the approval. */
const TITLE_OF_TWO_THINGS = /\b(?:and|then)\b|[&,]/i;

export function asksAPerson(line: string): boolean {
  return ASKS_A_PERSON.test(line.replace(REASON, ''));
}

/**
 * Whether the work that `line` holds back is in a later step, so that an approval can follow this one. If it may be this
 * step's own work, an approval after it would come too late.
 */
export function isBetweenSteps(line: string, title: string, laterTitles: string[]): boolean {
  const held = WHAT_FOLLOWS.exec(line)?.[1];
  if (held === undefined)
    return BEFORE_GOING_ON.test(line) && TITLE_OF_A_CHECKPOINT.test(title) && !TITLE_OF_TWO_THINGS.test(title);
  const names = (each: string): boolean => stemsOf(held).some((stem) => stemsOf(each).includes(stem));
  return ANOTHER_STEP.test(held) || (laterTitles.some(names) && !names(title));
}

/** The first four letters of each longer word, so that "sending" meets "Send". */
function stemsOf(text: string): string[] {
  return (text.toLowerCase().match(/\b\p{L}{4}/gu) ?? []).filter((stem) => stem !== 'step');
}
