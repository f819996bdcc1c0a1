package org.konane.classroom;

import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.konane.classroom.RefusedException.Reason;
import org.konane.learner.SignIns;
import org.konane.learner.Signals;
import org.konane.learner.TryLimit;
import org.konane.learner.Visitor;
import org.springframework.stereotype.Service;

/** How pupils get into a class. No limit here can be reached by a whole school typing badly behind one address. */
@Service
public class Joining {
    private static final Duration PERIOD = Duration.ofMinutes(5);
    private static final int MOST_WAITING = 60;

    /** Who is at the door: their browser, and the network address that it may share with a whole school. */
    public record Caller(Visitor visitor, String networkAddress) {}

    public record NameTag(long pupilId, String name) {}

    /** All that somebody with the code may know of a class. */
    public record Doorway(String code, String className, boolean takesNewNames, List<NameTag> names) {}

    private final ClassStore classes;
    private final PupilStore pupils;
    private final Enrolment enrolment;
    private final SignIns signIns;
    private final Signals signals;
    private final TryLimit codesByBrowser;
    private final TryLimit codesByAddress;
    private final TryLimit secretsByPupil;
    private final TryLimit secretsByClass;
    private final TryLimit failuresByBrowser;

    Joining(ClassStore classes, PupilStore pupils, Enrolment enrolment, SignIns signIns, Signals signals, Clock clock) {
        this.classes = classes;
        this.pupils = pupils;
        this.enrolment = enrolment;
        this.signIns = signIns;
        this.signals = signals;
        codesByBrowser = new TryLimit(30, PERIOD, clock);
        codesByAddress = new TryLimit(3000, PERIOD, clock);
        secretsByPupil = new TryLimit(6, PERIOD, clock);
        secretsByClass = new TryLimit(300, PERIOD, clock);
        failuresByBrowser = new TryLimit(20, PERIOD, clock);
    }

    public Doorway lookUp(Caller caller, String typedCode) {
        SchoolClass group = enterable(caller, typedCode);
        List<NameTag> names = pupils.inClass(group.id()).stream()
                .filter(Pupil::approved)
                .map(pupil -> new NameTag(pupil.id(), pupil.name()))
                .toList();
        return new Doorway(group.code(), group.name(), group.door() == SchoolClass.Door.OPEN, names);
    }

    public void signIn(Caller caller, String code, long pupilId, String secret) {
        SchoolClass group = enterable(caller, code);
        signIns.signIn(caller.visitor(), proven(caller, group, pupilId, secret));
        signals.publish(group.topic() + Room.ARRIVALS);
    }

    /** The partner gives their own secret word, and must be in the class of whoever is signed in. */
    public void addPartner(Caller caller, String code, long pupilId, String secret) {
        SchoolClass group = enterable(caller, code);
        boolean besideAClassmate = signIns.on(caller.visitor()).stream()
                .findFirst()
                .flatMap(pupils::find)
                .filter(host -> host.approved() && host.classId() == group.id() && host.id() != pupilId)
                .isPresent();
        if (!besideAClassmate) {
            throw new NotAllowedException();
        }
        signIns.addPartner(caller.visitor(), proven(caller, group, pupilId, secret));
    }

    /** Signs in a newcomer, who then waits for the teacher's approval. */
    public void askToJoin(Caller caller, String code, String firstName) {
        SchoolClass group = enterable(caller, code);
        if (group.door() != SchoolClass.Door.OPEN) {
            throw new RefusedException(Reason.JOINING_CLOSED);
        }
        long waiting = pupils.inClass(group.id()).stream()
                .filter(pupil -> !pupil.approved())
                .count();
        if (waiting >= MOST_WAITING || failuresByBrowser.isUsedUp(caller.visitor())) {
            throw new RefusedException(Reason.TOO_MANY_TRIES);
        }
        failuresByBrowser.countFailure(caller.visitor());
        signIns.signIn(
                caller.visitor(),
                enrolment.add(group.id(), List.of(new Name(firstName)), false).get(0));
        signals.publish(group.topic() + Room.ARRIVALS);
    }

    private SchoolClass enterable(Caller caller, String typedCode) {
        if (codesByBrowser.isUsedUp(caller.visitor()) || codesByAddress.isUsedUp(caller.networkAddress())) {
            throw new RefusedException(Reason.TOO_MANY_TRIES);
        }
        Optional<SchoolClass> found = classes.withCode(JoinWords.codeFrom(typedCode));
        if (found.isEmpty()) {
            codesByBrowser.countFailure(caller.visitor());
            codesByAddress.countFailure(caller.networkAddress());
            throw new RefusedException(Reason.UNKNOWN_CODE);
        }
        return found.filter(group -> !group.archived() && group.door() != SchoolClass.Door.CLOSED)
                .orElseThrow(() -> new RefusedException(Reason.JOINING_CLOSED));
    }

    private long proven(Caller caller, SchoolClass group, long pupilId, String secret) {
        Pupil pupil = pupils.find(pupilId)
                .filter(found -> found.approved() && found.classId() == group.id())
                .orElseThrow(() -> new RefusedException(Reason.WRONG_SECRET));
        // The word is part of the key, so that a new word lifts the lock-out on every server.
        Object pupilKey = List.of(pupilId, pupil.secret());
        if (secretsByPupil.isUsedUp(pupilKey)
                || secretsByClass.isUsedUp(group.id())
                || failuresByBrowser.isUsedUp(caller.visitor())) {
            throw new RefusedException(Reason.TOO_MANY_TRIES);
        }
        if (!JoinWords.isSecret(secret, pupil.secret())) {
            secretsByPupil.countFailure(pupilKey);
            secretsByClass.countFailure(group.id());
            failuresByBrowser.countFailure(caller.visitor());
            throw new RefusedException(Reason.WRONG_SECRET);
        }
        return pupilId;
    }
}
