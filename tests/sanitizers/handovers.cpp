// Qt is not built with the thread sanitizer, which so cannot see its locks. These stand in for the
// functions by which Freshet hands work to another thread through Qt, and tell it of each handover.
#include <QCoreApplication>
#include <QThreadPool>

#include <cstdarg>
#include <dlfcn.h>
#include <sched.h>

extern "C" [[gnu::weak]] void __tsan_acquire(void* address);
extern "C" [[gnu::weak]] void __tsan_release(void* address);

namespace {

char postedCalls; // Only its address counts.

template <typename Function>
Function* original(const char* symbol)
{
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, symbol));
}

class Handover : public QRunnable {
public:
    Handover(QThreadPool* pool, std::function<void()> work) : m_pool(pool), m_work(std::move(work))
    {
    }

    void run() override
    {
        __tsan_acquire(this);
        m_work();
        m_work = {};
        __tsan_release(m_pool);
    }

private:
    QThreadPool* m_pool;
    std::function<void()> m_work;
};

bool noteEvent(void** receiverAndEvent)
{
    if (static_cast<QEvent*>(receiverAndEvent[1])->type() == QEvent::MetaCall)
        __tsan_acquire(&postedCalls);
    return false;
}

void watchEvents()
{
    QInternal::registerCallback(QInternal::EventNotifyCallback, noteEvent);
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(watchEvents)

#if QT_VERSION < QT_VERSION_CHECK(6, 6, 0)
void QThreadPool::start(std::function<void()> work, int priority)
{
    auto* handover = new Handover(this, std::move(work));
    __tsan_release(handover);
    start(handover, priority);
}

bool QThreadPool::waitForDone(int milliseconds)
{
    const bool done =
        original<bool(QThreadPool*, int)>("_ZN11QThreadPool11waitForDoneEi")(this, milliseconds);
    __tsan_acquire(this);
    return done;
}

bool QMetaObject::invokeMethodImpl(QObject* object, QtPrivate::QSlotObjectBase* slot,
                                   Qt::ConnectionType type, void* result)
{
    __tsan_release(&postedCalls);
    return original<bool(QObject*, QtPrivate::QSlotObjectBase*, Qt::ConnectionType, void*)>(
        "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14Connection"
        "TypeEPv")(object, slot, type, result);
}
#endif

// Clang 14's sanitizer takes the clone of a QProcess for a fork, and fails.
extern "C" int clone(int (*run)(void*), void* stack, int flags, void* argument, ...) noexcept
{
    va_list rest;
    va_start(rest, argument);
    int* descriptor = va_arg(rest, int*);
    va_end(rest);
    return original<decltype(clone)>("clone")(run, stack, flags, argument, descriptor, nullptr,
                                              nullptr);
}

// It does not know this function of std::timed_mutex either, so the wait goes by one that it does.
extern "C" int pthread_mutex_clocklock(pthread_mutex_t* mutex, clockid_t clock,
                                       const timespec* until) noexcept
{
    for (timespec now{}; pthread_mutex_trylock(mutex) != 0; QThread::msleep(1)) {
        clock_gettime(clock, &now);
        if (now.tv_sec > until->tv_sec ||
            (now.tv_sec == until->tv_sec && now.tv_nsec >= until->tv_nsec))
            return ETIMEDOUT;
    }
    return 0;
}
