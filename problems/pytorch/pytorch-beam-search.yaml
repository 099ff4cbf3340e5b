title: Beam search
track: {name: pytorch, step: 12}
difficulty: hard

statement: |
  A language model writes one token at a time, and the likeliest next token need not lead to the
  likeliest sentence. Beam search follows several sequences, the *beams*, at once.

  `log_probs_fn(tokens)` gives a list with the log-probability of each token id coming next. A
  beam's score is the sum of these for its tokens. Start with one beam, `[start_token]`, of score 0.
  Then, for at most `max_len` rounds:

  1. Extend every live beam by every token.
  2. Keep the `beam_width` best of all those extensions, best first. In a tie, the one from the
     earlier beam goes first, and then the one with the lower id.
  3. Retire those of them that end in `end_token`. The others are the live beams. If there are
     none, the search is over.

  Return the sequence with the best score, whether it is retired or still live. It begins with
  `start_token`, and a closing `end_token` is left off.

requirements:
  - This one is plain Python, and needs no tensors. Return a list of ints.
  - Compare the sums as they are, with no allowance for length. The end token's log-probability counts.
  - A retired beam takes up none of the `beam_width` places in later rounds.
  - >-
    There is never a tie for the final winner. Where another tie matters, both scores are sums of the
    same numbers in the same order, so rounding decides nothing.

hints:
  - Keep each beam as a pair of its score and its list of tokens. `tokens + [token]` makes a new list.
  - Put the extensions of all beams in one list. Python's sort is stable, so sorting by score alone settles ties rightly.
  - A retired beam takes part only in the final choice. The first to retire need not be the best.

defines: [beam_search]
parameters:
  percent:
    type: int64[max_len, V, V]
    about: The chance of each next token, by round and last token.
    min: 1
    max: 99
  start_token: {type: int, min: 0, max: V - 1}
  end_token: {type: int, min: 0, max: V - 1}
  beam_width: {type: int, min: 1}
  max_len: {type: int, min: 1}
dimensions: {V: 2..}
constraints: [start_token != end_token]
scenario: |
  def log_probs_fn(tokens):
      return np.log(percent[len(tokens) - 1, tokens[-1]] / 100).tolist()

  result = beam_search(
      log_probs_fn, start_token, end_token, beam_width, max_len
  )
returns: list[int]

examples:
  - input:
      percent: &model
        - [[50, 40, 10], [50, 40, 10], [50, 40, 10]]
        - [[40, 30, 30], [5, 5, 90], [50, 40, 10]]
      start_token: 0
      end_token: 2
      beam_width: 2
      max_len: 2
    output: [0, 1]
    explanation: >-
      Round 1 keeps `[0, 0]` and `[0, 1]`, with chances 0.5 and 0.4. In round 2 the best are
      `[0, 1, 2]` at 0.36, which retires, and `[0, 0, 0]` at 0.2. The winner loses its end token.
  - input:
      percent: *model
      start_token: 0
      end_token: 2
      beam_width: 1
      max_len: 2
    output: [0, 0, 0]
    explanation: With one beam, the same model's better sequence is lost in round 1. Nothing retires, so the live beam wins.

hidden:
  - group: ordinary models
    count: 6
    weight: 5
    sizes: &usual {V: 6..7, beam_width: 2..3, max_len: 4..5}
    generator: any_model
  - group: best token misleads
    count: 2
    weight: 3
    sizes: *usual
    generator: greed_fails
  - group: unlikely endings
    count: 2
    weight: 2
    sizes: *usual
    generator: ending_is_pruned
  - group: early endings
    count: 2
    weight: 2
    sizes: &small {V: 4, beam_width: 2..3, max_len: 5}
    generator: later_beam_wins
  - group: unfinished winner
    count: 2
    weight: 2
    sizes: {V: 5, beam_width: 4, max_len: 2..3}
    generator: live_beam_wins
  - group: short winner
    count: 2
    weight: 2
    sizes: *small
    generator: short_beam_wins
  - group: retired winner
    count: 1
    sizes: &narrow {V: 4, beam_width: 2, max_len: 5}
    generator: overtaken_beam_wins
  - group: full width after an ending
    count: 1
    sizes: *narrow
    generator: last_place_matters
  - group: many endings
    count: 1
    sizes: *narrow
    generator: winner_outlasts_endings
  - group: all beams end together
    count: 1
    sizes: *narrow
    generator: all_beams_end
  - group: ties
    count: 2
    sizes: {V: 4, beam_width: 2, max_len: 3}
    generator: tie_decides
    cases:
      # In round 2, [0, 1, 2] ties with [0, 2, 1]. The earlier beam has the higher id.
      - input:
          percent:
            - [[10, 40, 40, 10], &flat [25, 25, 25, 25], *flat, *flat]
            - [*flat, [50, 10, 30, 10], [24, 30, 23, 23], *flat]
            - [[28, 26, 24, 22], [80, 10, 6, 4], [5, 85, 6, 4], *flat]
          start_token: 0
          end_token: 3
          beam_width: 2
          max_len: 3
  - group: tied beams both stay
    count: 1
    sizes: {V: 4, beam_width: 2, max_len: 3}
    generator: second_of_tie_wins
  - group: tie for the last place
    count: 1
    weight: 0.5
    sizes: {V: 4, beam_width: 2, max_len: 3}
    generator: loser_of_tie_would_win
  - group: ties between beams
    count: 1
    weight: 0.5
    sizes: {V: 3, beam_width: 2, max_len: 3}
    generator: beam_order_decides
  - group: single beam
    count: 2
    sizes: {V: 6..7, beam_width: 1, max_len: 3..5}
    generator: any_model
  - group: more beams than tokens
    count: 2
    sizes: {V: 3, beam_width: 5..8, max_len: 1..4}
    generator: any_model
  - group: wide search
    count: 1
    sizes: {V: 4, beam_width: 8, max_len: 6}
    generator: width_matters

also_correct:
  - also_correct/pytorch_beam_search.py

mistakes:
  - name: greedy
    replace: ["[:beam_width]", "[:1]"]
    message: >-
      The result is that of following only the best extension. The beam_width best of all the beams'
      extensions must stay.
  - name: scores-not-summed
    replace: ["score + log_prob", "log_prob"]
    message: >-
      The result is that of beams ranked by their last token alone. A score must be the sum over all
      of a beam's tokens.
  - name: worst-kept
    replace: ["-beam[0]", "beam[0]"]
    message: >-
      The result is that of keeping the lowest scores. Log-probabilities are negative, and the
      highest must be kept.
  - name: end-token-kept
    replace: ["(score, tokens[:-1])", "(score, tokens)"]
    message: The result ends with end_token. It must stop just before it.
  - name: start-token-dropped
    replace: ["beam[0])[1]", "beam[0])[1][1:]"]
    message: The result lacks start_token. It must be the first item.
  - name: every-ending-retired
    replace: ["in kept if tokens[-1] ==", "in extensions if tokens[-1] =="]
    message: >-
      The result is that of extensions that retire even if they aren't among the beam_width best.
      Only those among the best may retire.
  - name: first-to-end-wins
    replace: ["retired + live", "retired[:1] or live"]
    message: >-
      The result is the first beam to end. One that ends later, or is still live, may have a better
      score, and the best of all is due.
  - name: live-beams-left-out
    replace: ["retired + live", "retired or live"]
    message: Any retired beam beats every live one. The final choice must be among both, by score.
  - name: beam-shrinks
    replace: ["[:beam_width]", "[: beam_width - len(retired)]"]
    message: >-
      The result is that of a search with one place fewer for each retired beam. Every round must
      keep beam_width extensions.
  - name: retired-beams-compete
    edits:
      - ["sorted(extensions,", "sorted(extensions + [(s, [*t, end_token]) for s, t in retired],"]
      - ["retired +=", "retired ="]
    message: >-
      A retired beam is lost. It must stay until the final choice, without having to win its place
      again.
  - name: length-normalised
    replace: ["key=lambda beam: beam[0])", "key=lambda beam: beam[0] / (len(beam[1]) + (beam in retired)))"]
    message: The result is that of beams ranked by score over length. The plain sums must decide.
  - name: ties-reversed
    replace: ["sorted(extensions,", "sorted(extensions[::-1],"]
    variants:
      - replace: ["key=lambda beam: -beam[0]", "reverse=True"]
      - replace: ["        retired +=", "        kept += [b for b in extensions if b[0] == kept[-1][0] and b not in kept]\n        retired +="]
    message: >-
      The result comes from an extension that must lose a tie for the last place. The one from the
      earlier beam is due first, and then the one with the lower id.
  - name: ties-merged
    replace: ["sorted(extensions,", "sorted(dict(extensions[::-1]).items(),"]
    message: >-
      The result is that of a search which loses the later of two extensions with equal scores. Each
      must have a place of its own.
      If your code has `.index(`: It finds only the first of equal items.
  - name: ties-by-id-first
    replace: ["-beam[0])", "(-beam[0], beam[1][-1]))"]
    message: >-
      A tie between the extensions of two beams goes to the later beam. The earlier beam's is due
      first, even if its id is higher.
  - name: old-beams-outlive-the-end
    replace: ["!= end_token]", "!= end_token] or live"]
    variants:
      - replace: ["        live = [", "        if all(tokens[-1] == end_token for _, tokens in kept):\n            break\n        live = ["]
    message: >-
      The result is that of a search in which the beams of the round before still count, once every
      kept extension has ended. No beam is live then, so the best retired one is due.

stages:
  best first score:
    value: max(log_probs_fn([start_token])) if max_len else None
    about: The highest log-probability of a token after start_token
    feeds: [a second-round score, winning score]
  a second-round score:
    value: >-
      max(first) + log_probs_fn([start_token, best])[-1] if max_len > 1 and (best :=
      int(np.argmax(first := log_probs_fn([start_token])))) != end_token else None
    about: The best first token's log-probability, plus that of token V - 1 after it
    feeds: [result]
  winning score:
    value: max(score for score, _ in retired + live)
    about: The highest score among the retired beams and those still live at the end
    feeds: [result]
