// What a PUT or GET leaves for a client to do, when the files are on the client's side.
#pragma once

#include "engine/load/store/file_store.h"

namespace freshet::session::loading {

struct Transfer {
    std::shared_ptr<load::FileStore> store; // Null unless the statement was a PUT or a GET.
    bool upload = false;
    std::string clientPath; // As written, without its file://.

    // PUT
    std::string folder; // Empty, or ending in a slash.
    bool compress = true;
    bool overwrite = false;
    std::string sourceCompression;

    std::vector<load::StoredFile> files; // GET
};

} // namespace freshet::session::loading
