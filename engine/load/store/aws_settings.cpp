#include "engine/load/store/aws_settings.h"

#include "engine/base/error.h"

#include <QDir>
#include <QFile>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

namespace freshet::load {
namespace {

using Profile = std::map<std::string, std::string>;

std::string variable(const char* name)
{
    return qEnvironmentVariable(name).trimmed().toStdString();
}

std::string firstOf(std::initializer_list<std::string> candidates)
{
    const auto* found = std::ranges::find_if_not(candidates, &std::string::empty);
    return found == candidates.end() ? std::string() : *found;
}

// Adds one section's settings. One that is indented under "s3 =" is named "s3.setting".
bool readSection(const char* pathVariable, const char* usualName, const std::string& section,
                 Profile& profile)
{
    QString path = qEnvironmentVariable(pathVariable, QStringLiteral("~/.aws/") + usualName);
    if (path.startsWith("~/"))
        path.replace(0, 1, QDir::homePath());
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return false;
    bool found = false;
    bool inside = false;
    QString group;
    for (const QString& untrimmed : QString::fromUtf8(file.readAll()).split('\n')) {
        const QString line = untrimmed.trimmed();
        const qsizetype equals = line.indexOf('=');
        if (line.startsWith('[')) {
            inside = line.mid(1, line.indexOf(']') - 1).simplified().toStdString() == section;
            found = found || inside;
            group.clear();
        } else if (inside && equals > 0) {
            const QString name = line.left(equals).trimmed().toLower();
            const QString value = line.mid(equals + 1).trimmed();
            if (value.isEmpty() || !untrimmed.front().isSpace())
                group = value.isEmpty() ? name + '.' : QString();
            if (!value.isEmpty())
                profile[(group + name).toStdString()] = value.toStdString();
        }
    }
    return found;
}

void checkKeys(const S3Credentials& keys, const std::string& source)
{
    if (keys.keyId.empty() || keys.secretKey.empty()) {
        throw SqlError(ErrorCode::AccessDenied,
                       fmt::format("the keys from {} lack the {}", source,
                                   keys.keyId.empty() ? "key id" : "secret key"));
    }
    const auto isControl = [](unsigned char c) { return c < ' '; };
    if (std::ranges::any_of(keys.keyId + keys.secretKey + keys.token, isControl)) {
        throw SqlError(
            ErrorCode::AccessDenied,
            fmt::format("the keys from {} hold a line break or a control character", source));
    }
}

} // namespace

AwsSettings awsSettings(const S3Location& location)
{
    const std::string name = firstOf({variable("AWS_PROFILE"), "default"});
    Profile profile;
    const bool configured = readSection("AWS_CONFIG_FILE", "config",
                                        name == "default" ? name : "profile " + name, profile);
    const bool keyed = readSection("AWS_SHARED_CREDENTIALS_FILE", "credentials", name, profile);
    Profile services;
    if (profile.contains("services"))
        readSection("AWS_CONFIG_FILE", "config", "services " + profile["services"], services);

    AwsSettings settings;
    settings.endpoint =
        firstOf({location.endpoint, variable("AWS_ENDPOINT_URL_S3"), variable("AWS_ENDPOINT_URL"),
                 services["s3.endpoint_url"], profile["endpoint_url"]});
    settings.region = firstOf({location.region, variable("AWS_REGION"),
                               variable("AWS_DEFAULT_REGION"), profile["region"], "us-east-1"});
    settings.certificates = firstOf({variable("AWS_CA_BUNDLE"), profile["ca_bundle"]});

    const S3Credentials exported{variable("AWS_ACCESS_KEY_ID"), variable("AWS_SECRET_ACCESS_KEY"),
                                 variable("AWS_SESSION_TOKEN")};
    const auto names = [&](const char* setting) { return profile.contains(setting); };
    if (location.credentials) {
        settings.credentials = location.credentials;
        settings.credentialSource = "the stage's CREDENTIALS";
    } else if (!exported.keyId.empty() || !exported.secretKey.empty()) {
        settings.credentials = exported;
        settings.credentialSource = "AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY";
    } else if (names("aws_access_key_id") && !names("role_arn")) {
        settings.credentials = {profile["aws_access_key_id"], profile["aws_secret_access_key"],
                                profile["aws_session_token"]};
        settings.credentialSource = "the AWS profile " + name;
    } else if (std::ranges::any_of(
                   std::array{"role_arn", "sso_session", "sso_start_url", "credential_process"},
                   names)) {
        throw SqlError(ErrorCode::Unsupported,
                       fmt::format("the AWS profile {} gets its keys from a role, a sign-in or a "
                                   "program, and Freshet reads only keys",
                                   name),
                       {}, "Export them first: aws configure export-credentials --format env");
    } else if (!configured && !keyed && name != "default") {
        throw SqlError(ErrorCode::AccessDenied,
                       fmt::format("there is no AWS profile {}, which AWS_PROFILE names", name));
    }
    if (settings.credentials)
        checkKeys(*settings.credentials, settings.credentialSource);
    return settings;
}

} // namespace freshet::load
