//! The list of everything that the worker serves. A service or a job that is missing here does not compile.

use super::{
    EncodeQrCode, JobRunner, Registered, Service, ServiceId, WarmUp,
    assignment::{InstantiateSteps, MarkWork, ZipPackage},
    classroom::{CheckAnswers, GenerateSheets, LoadActivities},
    decode,
    editor::{ComputeKeys, EncodeAssignment, ReadActivityFile, WriteActivityFile},
    encode,
    life::{
        Session,
        matrices::{ComputeWindow, ExportPattern, IdentifyPattern},
        predecessor::FindPredecessor,
        slides::{ComputeStrip, CountPopulations, EncodeAnimation, FindLoop},
    },
    lights::{
        AnalyzeLengths, AnalyzeSystem, AnimatePresses, BuildCorrectionTable, BuildReport, ComputeSizeMap,
        ComputeSizeTable, GeneratePuzzle, LargeBoard, LayOutGraph, MapNullities, RenderSystem, SearchLarge,
        ShowElimination, Solve,
    },
    results::{ImportSources, InspectAnswer, MarkCodes},
    soups::RunSoups,
};

/// A [`Service`] whose messages are bytes, so that services of all types fit in one list.
pub(super) trait EncodedService {
    fn receive(&mut self, request: &[u8], reply: &mut dyn FnMut(Vec<u8>));
    fn work(&mut self, reply: &mut dyn FnMut(Vec<u8>)) -> bool;
}

impl<S: Service> EncodedService for S {
    fn receive(&mut self, request: &[u8], reply: &mut dyn FnMut(Vec<u8>)) {
        Service::receive(self, decode(request), &mut |response| reply(encode(&response)));
    }

    fn work(&mut self, reply: &mut dyn FnMut(Vec<u8>)) -> bool {
        Service::work(self, &mut |response| reply(encode(&response)))
    }
}

/// Gives each type its [`ServiceId`], and defines `create_service`, which maps the id back to the type.
macro_rules! register {
    (services: [$($service:ident),* $(,)?], jobs: [$($job:ident),* $(,)?] $(,)?) => {
        enum Index { $($service,)* $($job,)* }

        $(impl Registered for $service { const ID: ServiceId = ServiceId(Index::$service as u8); })*
        $(impl Registered for $job { const ID: ServiceId = ServiceId(Index::$job as u8); })*

        pub(super) fn create_service(id: ServiceId) -> Box<dyn EncodedService> {
            let factories: &[fn() -> Box<dyn EncodedService>] = &[
                $(|| Box::new($service::default()),)*
                $(|| Box::new(JobRunner::<$job>::default()),)*
            ];
            factories[usize::from(id.0)]()
        }
    };
}

register! {
    services: [Session],
    jobs: [
        WarmUp,
        EncodeQrCode,
        // Lights Out.
        Solve,
        GeneratePuzzle,
        LayOutGraph,
        BuildCorrectionTable,
        AnalyzeSystem,
        RenderSystem,
        ShowElimination,
        BuildReport,
        SearchLarge,
        LargeBoard,
        MapNullities,
        ComputeSizeTable,
        ComputeSizeMap,
        AnalyzeLengths,
        AnimatePresses,
        // The Game of Life.
        RunSoups,
        ComputeWindow,
        IdentifyPattern,
        ExportPattern,
        FindPredecessor,
        FindLoop,
        EncodeAnimation,
        ComputeStrip,
        CountPopulations,
        // The classroom.
        ReadActivityFile,
        WriteActivityFile,
        EncodeAssignment,
        ComputeKeys,
        LoadActivities,
        CheckAnswers,
        InstantiateSteps,
        MarkWork,
        ZipPackage,
        GenerateSheets,
        ImportSources,
        MarkCodes,
        InspectAnswer,
    ],
}
