#include "app/cli/commands.h"
#include "app/cli/options.h"
#include "app/serve_command.h"

namespace freshet::app::cli {

Command addServe(CLI::App& program)
{
    const auto options = std::make_shared<ServeOptions>();
    server::Options& server = options->server;
    CLI::App* command = program.add_subcommand(
        "serve", "Keep a workspace refreshing, and let Snowflake's drivers and dbt connect");
    addWorkspace(*command, options->engine.workspace, "The workspace; created if absent");
    command->add_option("--port", server.port, "8085 by default; 0 takes any that is free")
        ->type_name("N")
        ->check(CLI::Range(0, 65'535));
    command
        ->add_option("--allow-folder", server.allowedFolders,
                     "A folder that remote SQL may read and write; none by default")
        ->type_name("FOLDER");
    command
        ->add_option("--listen", server.address,
                     "The IP address to listen on; any but loopback needs TLS")
        ->type_name("ADDRESS");
    command->add_option("--host-name", server.hostNames, "A name by which clients may call it")
        ->type_name("NAME");
    command->add_option("--tls-cert", server.certificate, "The certificate chain, in PEM")
        ->type_name("FILE");
    command->add_option("--tls-key", server.privateKey, "Its private key, in PEM")
        ->type_name("FILE");
    addSimulatedClock(*command, options->engine.simulatedStart);
    addRealClock(*command, options->engine.leaveSimulation);
    return {command, [options] { return runServe(*options); }};
}

} // namespace freshet::app::cli
