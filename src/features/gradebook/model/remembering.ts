/** Works out each answer once, for as long as the function is kept. */
export function remembering<Question, Answer>(
  work: (question: Question) => Answer,
): (question: Question) => Answer {
  const answers = new Map<Question, Answer>();
  return (question) => {
    if (!answers.has(question)) answers.set(question, work(question));
    return answers.get(question) as Answer;
  };
}
