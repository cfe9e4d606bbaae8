//! Joins the streams of a log into one replay, with a gap wherever play is missing.

use springtail::replay::{Kind, ReadError, Reader, Writer};

pub struct Joined {
    /// Unless no stream holds a tick.
    pub replay: Option<Vec<u8>>,
    /// The streams that damage cut short. Checksums run on from record to record, so nothing
    /// after the damage can be trusted.
    pub damaged: usize,
}

pub fn join(streams: &[Vec<u8>]) -> Result<Joined, ReadError> {
    let mut replay = Vec::new();
    let mut sink = |record: &[u8]| {
        replay.extend_from_slice(record);
        true
    };
    let mut joined: Option<Writer> = None;
    let mut damaged = 0;
    for stream in streams {
        let survey = survey(stream)?;
        damaged += usize::from(survey.is_damaged);
        if survey.records == 0 {
            continue;
        }
        let mut reader = Reader::new(stream.as_slice())?;
        if let Some(writer) = &mut joined {
            writer.gap(&mut sink);
        }
        let writer = joined.get_or_insert_with(|| Writer::for_copies(reader.rules_revision()));
        for _ in 0..survey.records {
            let record = reader.next_record()?;
            match record.kind() {
                Kind::Gap => writer.gap(&mut sink),
                _ => writer.copy(&mut sink, record),
            }
        }
        if survey.is_damaged {
            writer.gap(&mut sink);
        }
    }
    let finished = joined.is_some_and(|mut writer| writer.finish(&mut sink));
    let replay = finished.then_some(replay);
    Ok(Joined { replay, damaged })
}

struct Survey {
    /// How many intact records there are, up to the last that holds play.
    records: usize,
    is_damaged: bool,
}

fn survey(stream: &[u8]) -> Result<Survey, ReadError> {
    let mut records = 0;
    let ending = Reader::new(stream).and_then(|mut reader| {
        for count in 1.. {
            match reader.next_record()?.kind() {
                Kind::End => break,
                Kind::Ticks | Kind::InputTicks => records = count,
                Kind::Checkpoint | Kind::Gap if records > 0 => records = count,
                _ => {}
            }
        }
        Ok(())
    });
    let is_damaged = match ending {
        // A handheld never ends its stream: the host just stops listening.
        Ok(()) | Err(ReadError::Unfinished { .. }) => false,
        Err(ReadError::NotAReplay | ReadError::Damaged { .. }) => !stream.is_empty(),
        Err(error) => return Err(error),
    };
    Ok(Survey {
        records,
        is_damaged,
    })
}
