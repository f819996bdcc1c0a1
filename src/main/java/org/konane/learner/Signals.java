package org.konane.learner;

import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.stereotype.Service;

/**
 * Tells open screens that something has changed, so that they read it again. A signal carries nothing and may be lost:
 * the database decides, and screens also poll.
 */
@Service
public final class Signals {
    private static final Logger LOG = LoggerFactory.getLogger(Signals.class);

    /** Carries signals to the other servers, which hand them to their own {@link #deliver}. */
    public interface Relay {
        void send(String topic);
    }

    private final Map<String, Set<Runnable>> listeners = new ConcurrentHashMap<>();
    private final ObjectProvider<Relay> relays;
    private final Executor messengers;

    Signals(ObjectProvider<Relay> relays) {
        this.relays = relays;
        CustomizableThreadFactory threads = new CustomizableThreadFactory("signals-");
        threads.setDaemon(true);
        messengers = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors(), threads);
    }

    /** Call it once the change is committed. */
    public void publish(String topic) {
        deliver(topic);
        relays.forEach(relay -> relay.send(topic));
    }

    /** Tells this server's listeners, off the caller's thread. */
    public void deliver(String topic) {
        listeners.getOrDefault(topic, Set.of()).forEach(listener -> messengers.execute(() -> tell(listener)));
    }

    /** Returns what ends the subscription. */
    public Runnable subscribe(String topic, Runnable listener) {
        listeners.compute(topic, (unused, known) -> {
            Set<Runnable> all = known == null ? ConcurrentHashMap.newKeySet() : known;
            all.add(listener);
            return all;
        });
        return () -> listeners.computeIfPresent(topic, (unused, all) -> {
            all.remove(listener);
            return all.isEmpty() ? null : all;
        });
    }

    private static void tell(Runnable listener) {
        try {
            listener.run();
        } catch (RuntimeException failure) {
            LOG.warn("A screen missed a signal, and will catch up when it polls", failure);
        }
    }
}
