// Runs the command line, and reports whatever stops it.
#include "app/cli/program.h"
#include "app/platform.h"
#include "engine/base/error.h"

#include <iostream>

int main(int argc, char** argv)
{
    using namespace freshet::app;
    try {
        platform::useUtf8();
        return static_cast<int>(cli::run(argc, argv));
    } catch (const freshet::SqlError& error) {
        std::cerr << "Error: " << withHint(error) << '\n';
    } catch (const std::exception& error) {
        std::cerr << "Error: " << error.what() << '\n';
    }
    return static_cast<int>(ExitStatus::Failure);
}
