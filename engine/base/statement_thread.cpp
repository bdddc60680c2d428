#include "engine/base/statement_thread.h"

#include <system_error>

namespace freshet {

StatementThread::StatementThread(std::function<void()> work) : m_work(std::move(work))
{
    const auto run = [](void* self) noexcept -> void* {
        static_cast<StatementThread*>(self)->m_work();
        return nullptr;
    };
    pthread_attr_t attributes{};
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, statementStackBytes);
    const int failure = pthread_create(&m_thread, &attributes, run, this);
    pthread_attr_destroy(&attributes);
    if (failure != 0)
        throw std::system_error(failure, std::generic_category(), "cannot start a thread");
}

StatementThread::~StatementThread()
{
    pthread_join(m_thread, nullptr);
}

} // namespace freshet
