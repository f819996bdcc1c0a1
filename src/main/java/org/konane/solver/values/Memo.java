package org.konane.solver.values;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Answers kept for one calculation. When it is full, the one longest unused goes. */
final class Memo<K, V> {
    private static final int CAPACITY = 1 << 20;

    private final Map<K, V> answers = new LinkedHashMap<>(16, 0.75f, true);

    /** Unlike {@code computeIfAbsent}, this lets the work ask the memo in its turn. */
    V get(K question, Supplier<V> work) {
        V answer = answers.get(question);
        if (answer == null) {
            answer = work.get();
            answers.put(question, answer);
            if (answers.size() > CAPACITY) {
                answers.remove(answers.keySet().iterator().next());
            }
        }
        return answer;
    }
}
