// libFuzzer's way in. Its first argument is the corpus: a folder with the name of a target.
#include "tests/fuzz/mutator.h"

#include <QCoreApplication>

#include <filesystem>
#include <fstream>
#include <iostream>

using namespace freshet;

namespace {

const fuzz::Target* target = nullptr;
fuzz::Inputs seeds;

} // namespace

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments)
{
    static const QCoreApplication application(*count, *arguments);
    const std::filesystem::path corpus = *count > 1 ? (*arguments)[1] : "";
    // An input in that folder is run alone.
    const bool isInput = is_regular_file(corpus);
    for (const fuzz::Target* each : fuzz::targets) {
        if ((isInput ? corpus.parent_path() : corpus).filename() == each->name)
            target = each;
    }
    fuzz::require(target != nullptr, "the first argument names no target");
    if (isInput)
        return 0;
    seeds = target->seeds();
    create_directories(corpus);
    for (std::size_t i = 0; i < seeds.size(); ++i)
        std::ofstream(corpus / ("seed" + std::to_string(i)), std::ios::binary) << seeds[i];
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
try {
    fuzz::attempt([&] { target->take({data, size}); });
    return 0;
} catch (const std::exception& finding) {
    std::cerr << "Finding: " << finding.what() << '\n';
    std::abort();
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t room, unsigned seed)
{
    std::mt19937 random(seed);
    // Few queries survive a changed byte, and each takes long.
    if (target != &fuzz::queryTarget && random() % 2 == 0)
        return LLVMFuzzerMutate(data, size, room);
    char* text = reinterpret_cast<char*>(data);
    const std::string& donor = seeds[random() % seeds.size()];
    return fuzz::mutated({text, size}, donor, random).copy(text, room);
}
